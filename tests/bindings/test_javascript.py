"""JavaScript's declarations. tests/web/ has the rest of its tests."""

import inventory
from support import BINDINGS, SOURCE, run

# A level goes with the instance of the runtime that holds it, as does a replica.
COLLECTED = r"ronda_(level|replica)_free"

inventory.check(run("node", SOURCE / "tests/bindings/inventory.mjs", BINDINGS), "js/src/*.js",
                unused="|".join([inventory.NAMERS, inventory.LOADERS, COLLECTED]),
                absent=inventory.LOADERS, target=["--target=wasm32-wasi"])
