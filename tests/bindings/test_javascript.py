"""JavaScript's declarations. tests/web/ has the rest of its tests."""

import inventory
from support import BINDINGS, SOURCE, run

# A replica goes with the instance of the runtime that holds it.
COLLECTED = "ronda_replica_free"

inventory.check(run("node", SOURCE / "tests/bindings/inventory.mjs", BINDINGS), "js/src/*.js",
                unused="|".join([inventory.NAMERS, inventory.LOADERS, COLLECTED]),
                absent=inventory.LOADERS, target=["--target=wasm32-wasi"])
