/** The package's API, under Node. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ERROR_CODES, loadLevel, newReplica, RondaError, STATES } from "ronda";
import { loadMeasured } from "./heap.js";
import { BAD_LEVELS, ENCODED_LEVELS, bossFight, example, exported, levelOf } from "./support.js";
import { BUILD, ROOT, ronda, run } from "./support.js";

const boss = bossFight();

const YARD = levelOf(`
  <enemy-types><enemy-type id="guard" speed="120" sight-range="50"/></enemy-types>
  <walls><wall points="0,50 200,50"/></walls>
  <doors><door id="gate" points="300,0 300,50"/></doors>
  <nodes>
    <node id="añ😀" x="10" y="0" next="b" spawn="true" enemy="guard">
      <property name="say" value="&lt;&amp;&#10;"/>
    </node>
    <node id="b" x="130" y="0" next="añ😀" wait="1"/>
    <node id="c" x="0" y="9" next="c"><branch next="b"/></node>
  </nodes>
  <structures><structure id="keep" x="900" y="9" health="50"/></structures>
  <waves><wave id="late" delay="100"><squad enemy="guard" count="2" from="c"/></wave></waves>`);

async function bossInPlay() {
  const { level, heapSize } = await loadMeasured(readFileSync(boss.level));
  const recording = level.parseRecording(readFileSync(boss.inputs));
  /** @param {import("ronda").World} world @param {number} last @param {() => void} [watch] */
  const play = (world, last, watch) => {
    while (world.tick < last) {
      recording.feed(world);
      world.step();
      watch?.();
    }
    return world;
  };
  return { level, play, heapSize };
}

test("the boss fight gives the hash and the events that ronda gives", async () => {
  const { level, play } = await bossInPlay();
  const world = level.newWorld();
  /** @type {unknown[]} */
  const events = [];
  const seen = { missiles: 0, hazards: 0 };
  play(world, boss.ticks, () => {
    for (const { type, from, to, reason, enemy } of world.events())
      events.push(type === "state" ? [world.tick, enemy?.id, from, to, reason] : type);
    seen.missiles += world.missiles().filter(({ weapon }) => weapon?.id === "rivets").length;
    seen.hazards += world.hazards().filter(({ radius }) => radius === 36).length;
  });
  assert.equal(world.hash(), boss.hash);
  const printed = ronda(
    "simulate",
    boss.level,
    "--inputs",
    boss.inputs,
    "--ticks",
    "3600",
    "--events",
  );
  const lines = printed.split("\n").map((line) => JSON.parse(line));
  const wanted = lines.map(({ tick, event, enemy, from, to, reason }) =>
    event === "state" ? [tick, enemy, from, to, reason] : event,
  );
  assert.deepEqual(events, wanted);
  assert.ok(seen.missiles && seen.hazards);
});

test("a restored world goes on as the saved one does, in another instance too", async () => {
  const [first, second] = [await bossInPlay(), await bossInPlay()];
  const snapshot = first.play(first.level.newWorld(), 1500).save();
  const world = second.level.newWorld();
  world.restore(snapshot);
  assert.equal(world.tick, 1500);
  assert.equal(second.play(world, boss.ticks).hash(), boss.hash);

  const foreign = (await loadLevel(YARD)).newWorld().save();
  const altered = snapshot.map((byte, i) => (i === 200 ? ~byte : byte));
  for (const bad of [snapshot.subarray(0, -1), altered, foreign, new Uint8Array()])
    assert.throws(() => world.restore(bad), RondaError);
  assert.equal(world.hash(), boss.hash);
});

test("a world goes on in an edited level, and tells what changed", async () => {
  /** @param {string} ids */
  const posts = (ids) => {
    const nodes = ids.replace(/./g, '<node id="$&" x="0" y="0" next="$&" spawn="true"/>');
    return `<level version="1"><nodes>${nodes}</nodes></level>`;
  };
  const level = await loadLevel(posts("ab"));
  const world = level.newWorld();
  world.seek(30);
  const edited = level.parseEdit(posts("b"));
  world.reload(edited);
  assert.deepEqual(world.changes(), [{ type: "removed", kind: "enemy", id: "a" }]);
  assert.throws(() => world.reload(level.parseEdit(posts("c"))), RondaError);
  assert.deepEqual([world.tick, world.positions.length], [30, 2]);
  assert.equal(world.enemy(0)?.spawn, edited.find("node", "b"));
});

test("the arrays hold the rows that ronda prints", async () => {
  const path = exported(example("fortress.ronda"), "fortress.xml");
  const world = (await loadLevel(readFileSync(path))).newWorld();
  world.seek(5_000_000_000);
  const rows = ronda("simulate", path, "--at", "5000000000").split("\n").slice(1);
  assert.equal(world.count, rows.length);
  const { positions, facings, states } = world;
  assert.ok(positions instanceof Float64Array);
  rows.forEach((row, i) => {
    const numbers = [positions[2 * i], positions[2 * i + 1], facings[i]].map((n) => n.toFixed(4));
    assert.equal([world.tick, world.enemy(i)?.id, ...numbers, STATES[states[i]]].join(), row);
  });
});

test("a flyer's height is in the arrays", async () => {
  const post = (/** @type {string} */ id, /** @type {string} */ more) =>
    `<node id="${id}" x="0" y="0" next="${id}" spawn="true" ${more}/>`;
  const nodes = post("walker", "") + post("flyer", 'moves="fly" altitude="40"');
  const world = (await loadLevel(levelOf(`<nodes>${nodes}</nodes>`))).newWorld();
  world.seek(60);
  assert.deepEqual([...world.heights], [0, 40]);
});

test("a level's elements can be read", async () => {
  const level = await loadLevel(new TextEncoder().encode(`\uFEFF${YARD}`));
  const [first, second, third] = level.all("node");
  assert.equal(level.find("node", "añ😀"), first);
  assert.equal(first.property("say"), "<&\n");
  assert.deepEqual([second.position, second.number("wait")], [{ x: 130, y: 0 }, 1]);
  assert.deepEqual(
    third.children("branch").map((branch) => branch.text("next")),
    ["b"],
  );
  assert.deepEqual(level.first("wall")?.points, [
    { x: 0, y: 50 },
    { x: 200, y: 50 },
  ]);
  assert.deepEqual(
    [level.first("goal"), level.all("nonsense"), first.children("x")],
    [null, [], []],
  );
  assert.deepEqual(level.bounds.least, { x: -64, y: -64 });
});

test("an enemy tells of itself until its handle is stale", async () => {
  const { level, play } = await bossInPlay();
  const world = play(level.newWorld(), 0);
  while (!world.events().some(({ type }) => type === "spawn")) play(world, world.tick + 1);
  const minion = world.enemies().find((enemy) => enemy.type?.id === "cinder");
  assert.deepEqual([minion?.setting("speed"), minion?.mind()?.health, minion?.layer], [70, 36, ""]);
  world.seek(0);
  assert.deepEqual([minion?.id, minion?.state, minion?.mind()], [null, null, null]);
  assert.deepEqual(minion?.position, { x: NaN, y: NaN });
});

test("a player crouches unseen by a lamp", async () => {
  const level = await loadLevel(readFileSync(`${ROOT}/tests/bindings/dusk.xml`, "utf8"));
  const [world, lamp] = [level.newWorld(), level.all("lamp")[0]];
  world.tell("move", { name: "you", x: 30, y: 0, stance: "crouch", visibility: 0 });
  world.step();
  const [guard] = world.enemies();
  assert.equal(guard.state, "patrol");
  assert.ok(world.players()[0].crouching && world.lampIsLit(lamp));
  world.tell("signal", { name: "off" });
  world.tell("move", { name: "you", x: 30, y: 0 });
  world.step();
  assert.equal(guard.state, "chase");
  assert.deepEqual([world.lampIsLit(lamp), world.light({ x: 50, y: 0 })], [false, 0.25]);
});

test("inputs reach the world", async () => {
  const level = await loadLevel(YARD);
  const [world, gate] = [level.newWorld(), level.all("door")[0]];
  world.seek(29);
  world.tell("move", { name: "you", x: 500, y: 7, z: 2 });
  world.tell("damage", { name: "you", amount: 30 });
  world.tell("damage", { name: "keep", amount: 5 });
  world.tell("open", { name: "gate" });
  world.tell("set", { kind: "enemy-type", name: "guard", setting: "sight-range", value: "40" });
  assert.equal(world.doorIsOpen(gate), false);
  world.step();
  assert.equal(world.doorIsOpen(gate), true);
  const feet = { layer: "", position: { x: 500, y: 7 }, z: 2 };
  const inPlainSight = { light: 1, loudness: 0, crouching: false, hidden: false };
  assert.deepEqual(world.players(), [
    { name: "you", ...feet, health: 70, present: true, height: 16, ...inPlainSight },
  ]);
  const [guard] = world.enemies();
  assert.deepEqual([guard.position, guard.setting("sight-range")], [{ x: 70, y: 0 }, 40]);
  assert.deepEqual([guard.patrol()?.node, guard.patrol()?.elapsed], [guard.spawn, 30]);
  assert.deepEqual(
    world.structures().map(({ health, fullHealth }) => [health, fullHealth]),
    [[45, 50]],
  );
  assert.deepEqual(
    world.waves().map(({ begins, toCome }) => [begins, toCome]),
    [[6000, 2]],
  );
  assert.deepEqual(world.look({ x: 9, y: 0 }, { x: 9, y: 100 }), { x: 9, y: 50 });
  assert.ok(Math.abs(world.slide({ x: 9, y: 40 }, { x: 9, y: 48 }, 5).y - 45) < 0.1);
  const [from, to] = [
    { x: 9, y: 0, z: 5 },
    { x: 9, y: 100, z: 9 },
  ];
  assert.deepEqual(world.look3d(from, to), { x: 9, y: 50, z: 7 });
  assert.equal(world.cast3d(from, to)?.z, 7);
  assert.equal(world.steer(null), null);
  const hero = world.steer({ present: true, position: { x: 9, y: 20 } }, { way: { x: 0, y: 5 } });
  assert.deepEqual(hero?.position, { x: 9, y: 21 });
  assert.equal(world.slide3d({ x: 9, y: 20, z: 9 }, { x: 9, y: 30 }, 5).z, 0);
  assert.deepEqual(world.within3d({ x: 9, y: 100, z: 900 }, 500), []);
  assert.throws(() => world.look3d(from, /** @type {any} */ ({ x: 9, y: 9 })), /finite x, y and z/);
});

test("a game spawns, places, pushes, orders and removes an enemy", async () => {
  const world = (await loadLevel(YARD)).newWorld();
  /** @param {import("ronda").InputType} type @param {import("ronda").Input} [fields] */
  const after = (type, fields) => {
    world.tell(type, { name: "ghost", ...fields });
    for (let i = 0; i < 60; i++) world.step();
    return world.find("ghost")?.position.x.toFixed();
  };
  assert.equal(after("spawn", { enemyType: "guard", x: 100, y: 170 }), "100");
  const ghost = world.find("ghost");
  assert.equal(after("place", { x: 150, y: 170 }), "150");
  assert.throws(() => after("push", { dx: 30, dy: 0 }), /the field “seconds”/);
  assert.equal(after("push", { dx: 30, dy: 0, seconds: 1 }), "180");
  assert.equal(after("order", { order: "go", x: 200, y: 170 }), "200");
  assert.equal(world.find("ghost"), ghost);
  assert.deepEqual([after("remove"), ghost?.exists], [undefined, false]);
});

test("a bad level is an error that names its line and cause", async () => {
  for (const [text, message] of BAD_LEVELS)
    await assert.rejects(loadLevel(text, { name: "bad.xml" }), { name: "RondaError", message });
  await assert.rejects(loadLevel(Uint8Array.of(60, 255)), { message: /not UTF-8/ });
  await assert.rejects(loadLevel(levelOf("<wals/>")), { code: 10, line: 2 });
  const { code, details } = await loadLevel(levelOf("<wals/>")).catch((error) => error);
  assert.deepEqual([ERROR_CODES[code], details[0]], ["unknown-element", "wals"]);
  const damaged = readFileSync(boss.level, "utf8").replace(/(<navmesh[^]*?=")[^"]{40}/, "$1");
  await assert.rejects(loadLevel(damaged), RondaError);
});

test("a mistake in a call is an error, and changes nothing", async () => {
  const [level, other] = [await loadLevel(YARD), await loadLevel(YARD)];
  const world = level.newWorld();
  const before = world.hash();
  const loose = /** @type {any} */ (world);
  assert.throws(() => world.tell("open", { name: "hatch" }), /RondaError: door is “hatch”/);
  assert.throws(() => world.tell("move", { name: "a", x: NaN, y: 0 }), /x must be a finite number/);
  assert.throws(() => world.tell("move", { name: "a\0b" }), /no NUL/);
  assert.throws(() => loose.tell("jump"), /unknown input “jump”/);
  assert.throws(() => loose.tell("noise", { raduis: 1 }), /unknown field “raduis”/);
  assert.throws(() => loose.tell("noise", { x: "1" }), /“x” must be a number/);
  assert.throws(() => loose.look({ x: 1 }, { x: 1, y: 1 }), /finite x and y/);
  assert.throws(() => loose.slide({ x: 1, y: 1 }, { x: 2, y: 1 }), /expected a radius/);
  assert.throws(() => world.tell("move", { name: "a" }), /“move” needs the field “x”/);
  assert.throws(() => world.tell("move", { name: "a", x: 0, y: undefined }), /the field “y”/);
  assert.throws(() => world.tell("noise", { x: 0, y: 0 }), /the field “radius”/);
  assert.throws(() => world.tell("damage", { name: "keep" }), /the field “amount”/);
  assert.throws(() => world.tell("set", { name: "añ😀", setting: "speed" }), /the field “value”/);
  assert.throws(() => world.seek(-1), RangeError);
  assert.throws(() => level.newWorld({ seed: -1 }), RangeError);
  assert.throws(() => level.parseRecording('\n{"do": "mvoe"}', "run"), /run:2: .* is “move”/);
  assert.throws(() => other.parseRecording("").feed(world), /another level/);
  assert.throws(() => world.doorIsOpen(other.all("door")[0]), /another level/);
  assert.equal(world.hash(), before);
  world.free();
  world.free();
  assert.throws(() => world.step(), /has been freed/);
  assert.throws(() => world.positions, /has been freed/);
});

test("playing, saving and freeing worlds leaves the memory as large as it was", async () => {
  const { level, play, heapSize } = await bossInPlay();
  const round = () => {
    const world = play(level.newWorld(), 20);
    for (let i = 0; i < 200; i++) world.look({ x: 100, y: i }, { x: 200, y: 300 }, "");
    world.restore(world.save());
    const size = heapSize();
    world.free();
    return size;
  };
  const sizes = Array.from({ length: 60 }, round);
  assert.equal(sizes.at(-1), sizes[5]);
});

test("a world that is dropped gives its memory back once it is collected", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const { level, play, heapSize } = await bossInPlay();
  const sizes = [];
  for (let round = 0; round < 12; round++) {
    for (let i = 0; i < 5; i++) play(level.newWorld(), 1);
    level.newWorld().free();
    sizes.push(heapSize());
    await setImmediate();
    collect();
    await setImmediate();
  }
  assert.ok(sizes[11] < 2 * sizes[1], String(sizes));
});

test("the levels that a world has reloaded and left go once they are collected", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const level = await loadLevel(YARD);
  const [world, kept] = [level.newWorld(), level.parseEdit(YARD).all("door")[0]];
  const sizes = [];
  for (let round = 0; round < 12; round++) {
    world.reload(level.parseEdit(YARD.replace("keep", `keep${round}`)));
    await setImmediate();
    collect();
    await setImmediate();
    sizes.push(level.memory);
  }
  assert.ok(sizes[11] < 1.5 * sizes[1], String(sizes));
  assert.deepEqual([kept.id, world.enemy(0)?.spawn?.id], ["gate", "añ😀"]);
  assert.throws(() => world.doorIsOpen(kept), /another level/);
  const other = await loadLevel(YARD);
  assert.throws(() => world.reload(other), /parseEdit/);
});

test("arrays that a game holds outlive the memory's growth, and follow the world", async () => {
  const { level, heapSize } = await loadMeasured(YARD);
  const world = level.newWorld();
  world.seek(30);
  const { positions, states } = world;
  const before = heapSize();
  const snapshot = world.save();
  level.parseRecording(" ".repeat(before));
  assert.ok(heapSize() > before);
  assert.deepEqual([...positions, STATES[states[0]]], [70, 0, "patrol"]);
  world.step();
  assert.equal(positions[0], 72);
  world.seek(0);
  assert.equal(positions[0], 10);
  world.restore(snapshot);
  assert.equal(positions[0], 70);
  world.seek(6100);
  assert.deepEqual([world.count > 1, world.positions.length], [true, 2 * world.count]);
});

test("a setting takes a number or a flag as well as text", async () => {
  const world = (await loadLevel(YARD)).newWorld();
  const [guard] = world.enemies();
  /** @param {string} setting @param {import("ronda").Input} fields */
  const set = (setting, fields) => {
    world.tell("set", { name: guard.id, setting, ...fields });
    world.step();
    return guard.setting(setting);
  };
  assert.deepEqual(
    [{ value: 0.1 + 0.2 }, { value: 0 }, { value: "7" }, { amount: 9 }].map((fields) =>
      set("sight-range", fields),
    ),
    [0.1 + 0.2, 0, 7, 9],
  );
  assert.deepEqual([set("coward", { value: true }), set("coward", { value: false })], [1, 0]);
});

test("a layer that the level does not have is an error that names it", async () => {
  const level = await loadLevel(
    levelOf('<walls><wall id="north" layer="roof" points="0,50 200,50"/></walls>'),
  );
  const [world, from, to] = [level.newWorld(), { x: 9, y: 0 }, { x: 9, y: 100 }];
  assert.deepEqual([world.look(from, to, "roof").y, world.look(from, to, "").y], [50, 100]);
  assert.deepEqual([world.hasLayer("roof"), world.hasLayer("north")], [true, false]);
  for (const layer of ["rooof", "north"]) {
    const error = { name: "RondaError", message: `the level has no layer “${layer}”` };
    assert.throws(() => world.look(from, to, layer), error);
    assert.throws(() => world.slide(from, to, 5, layer), error);
  }
});

test("bytes may come from another realm, and in any view", async () => {
  /** @param {Uint8Array} bytes @returns {Uint8Array} */
  const foreign = (bytes) => runInNewContext("Uint8Array.from(bytes)", { bytes });
  const level = await loadLevel(foreign(Buffer.from(YARD)).buffer);
  const world = level.newWorld();
  const line = Buffer.from('??{"tick": 0, "do": "move", "player": "p", "x": 1, "y": 2}');
  level.parseRecording(new DataView(foreign(line).buffer, 2)).feed(world);
  world.step();
  const other = level.newWorld();
  other.restore(foreign(world.save()));
  assert.deepEqual(other.players()[0].position, { x: 1, y: 2 });
});

test("bytes are read in their encoding, and text as it is", async () => {
  for (const [source, wanted] of ENCODED_LEVELS) {
    const given = typeof source === "string" ? source : Uint8Array.from(source);
    const name = await loadLevel(given).then(
      (level) => level.first("level")?.text("name"),
      (error) => error.message,
    );
    assert.equal(name, wanted);
  }
});

test("an enemy serves as a key, from its spawn to its despawn", async () => {
  const { level, play } = await bossInPlay();
  const world = play(level.newWorld(), 0);
  const ids = new Map(world.enemies().map((enemy) => [enemy, enemy.id]));
  let gone = 0;
  play(world, boss.ticks, () => {
    for (const enemy of world.enemies()) if (!ids.has(enemy)) ids.set(enemy, enemy.id);
    for (const { type, enemy, name } of world.events()) {
      assert.ok(!enemy || ids.has(enemy));
      if (!enemy || type !== "despawn") continue;
      assert.equal(ids.get(enemy), name);
      gone++;
    }
  });
  assert.ok(gone > 0);
  assert.equal(new Set(ids.values()).size, ids.size);
});

/**
 * The scene of examples/extend/main.c gives what that prints with one of its behaviours.
 * @param {string} name
 * @param {Parameters<import("ronda").World["extend"]>} extension
 */
async function assertScene(name, ...extension) {
  const path = exported(`${ROOT}/examples/extend/yard.ronda`, "extend.xml");
  const world = (await loadLevel(readFileSync(path))).newWorld();
  world.extend(...extension);
  for (const line of run(`${BUILD}/examples/extend-${name}`, path).split("\n")) {
    const [seconds, state, x, y] = line.trim().split(/ s: | at |,/);
    while (world.tick < 60 * Number(seconds)) {
      if (world.tick + 1 === 600) world.tell("noise", { x: 220, y: 280, radius: 300 });
      if (world.tick + 1 === 1500) world.tell("move", { name: "visitor", x: 220, y: 280 });
      world.step();
    }
    assert.equal(STATES[world.states[0]], state, line);
    assert.ok(Math.hypot(world.positions[0] - Number(x), world.positions[1] - Number(y)) < 1, line);
  }
}

test("behaviours do what those of the C examples do", async () => {
  await assertScene("brain", "brain", (world, { position }, intent) => {
    const [player] = world.players();
    if (player && Math.hypot(player.position.x - position.x, player.position.y - position.y) > 40)
      Object.assign(intent, { motion: "walk", destination: player.position });
    return "running";
  });
  /** @type {import("ronda").Behave} */
  const challenge = (_world, enemy, _intent, seconds) => {
    const mind = enemy.mind();
    if (mind?.reason === "noticed" && mind.inState < seconds * 60) return "running";
  };
  await assertScene("leaf", "leaf", challenge, { name: "game:challenge", enemyType: "guard" });
});

test("what goes wrong in a behaviour is thrown after the step", async () => {
  const world = (await loadLevel(YARD)).newWorld();
  /** @type {[RegExp, any][]} */
  const misdeeds = [
    [/boom/, () => assert.fail("boom")],
    [/not change it/, () => world.step()],
    [/not change it/, () => world.free()],
    [/not change it/, () => world.tell("open", { name: "gate" })],
    [/unknown result “runing”/, () => "runing"],
    [/unknown field “pase”/, (/** @type {any[]} */ ...given) => void (given[2].pase = 2)],
  ];
  world.step();
  world.extend("brain", (...given) => misdeeds[world.tick - 1]?.[1](...given));
  for (const [message] of misdeeds) assert.throws(() => world.step(), message);
  world.step();
  assert.equal(world.tick, misdeeds.length + 1);
  assert.throws(() => world.extend("brain", () => {}, { enemyType: "ogre" }), /RondaError.*ogre/);
});

test("a fighter shows its threats, its way and its lines", async () => {
  const { level, play } = await bossInPlay();
  const world = level.newWorld();
  const [smith] = world.enemies();
  const moments = Array.from({ length: 15 }, (_, i) => {
    play(world, 100 * i);
    return { threats: smith.threats(), way: smith.way(), lines: smith.lines("velocity", "rays") };
  });
  const [threat] = moments.flatMap(({ threats }) => threats);
  assert.ok(threat.amount > 0 && world.players().some(({ name }) => name === threat.name));
  assert.ok(moments.flatMap(({ way }) => way)[0].x > 0);
  const [line] = moments.flatMap(({ lines }) => lines);
  assert.equal(line.colour, world.markColour(line.mark));
  assert.equal(world.seeksAtOnce, false);
  assert.ok(ronda("--version").endsWith(level.runtimeVersion));
});

test("a replica follows a broadcast, which keeps its world until it is freed", async () => {
  const level = await loadLevel(YARD);
  const before = level.memory;
  const world = level.newWorld();
  world.step();
  const broadcast = world.newBroadcast({ tolerance: 0.25 });
  const replica = await newReplica({ delay: 0.05 });
  replica.receive(broadcast.welcome());
  while (world.tick < 30) {
    world.step();
    broadcast.note();
  }
  world.free();
  replica.receive(broadcast.take());
  replica.advance(0.01);
  replica.show(30);
  const actor = replica.actors().find(({ kind }) => kind === "enemy");
  assert.deepEqual([replica.tick, replica.newestTick, actor?.name], [30, 30, "añ😀"]);
  assert.ok(Math.abs(Number(actor?.position.x) - 70) <= 0.25);
  assert.throws(() => replica.receive(Uint8Array.of(255, 1)), RondaError);
  assert.ok(level.memory > before);
  broadcast.free();
  assert.equal(level.memory, before);
});

test("questions are answered, and a frame runs its ticks and blends", async () => {
  const world = (await loadLevel(YARD)).newWorld();
  world.step();
  const [guard] = world.enemies();
  assert.deepEqual([world.find("añ😀") === guard, world.find("b")], [true, null]);
  assert.deepEqual(
    world.within({ x: 40, y: 0 }, 900).map(({ name, distance }) => `${name} ${distance | 0}`),
    ["añ😀 30", "keep 860"],
  );
  const hit = world.cast({ x: 90, y: 0 }, { x: 90, y: 99 });
  assert.deepEqual([hit?.thing, hit?.distance, hit?.normal.y], ["wall", 50, -1]);
  assert.equal(world.cast({ x: 90, y: 0 }, { x: 0, y: 0 }), null);
  assert.equal(world.cast({ x: 90, y: 0 }, { x: 0, y: 0 }, { mask: ["enemies"] })?.enemy, guard);
  assert.equal(world.path({ x: 10, y: 0 }, { x: 50, y: 30 }, { enemy: guard })[1].distance, 50);
  assert.equal(world.path({ x: 10, y: 0 }, { x: 50, y: 30 }).length, 2);
  assert.deepEqual([world.advance(0.125), world.blend, world.blendedPositions[0]], [7, 0.5, 23]);
  assert.deepEqual([guard.velocity.x, guard.health, guard.gait], [120, 100, "walking"]);
});
