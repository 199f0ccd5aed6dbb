/** The page's controls and their looks. Nothing of the level's is ever put into this markup. */

export const PLAY_ICON = "M6 4l10 6-10 6z";
export const PAUSE_ICON = "M7 4v12M13 4v12";

/** @param {string} id @returns {any} */
export const part = (id) => document.getElementById(id);

/** Leaves it alone if it says so already. @param {Node} node @param {string} text */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} id @param {string} label @param {string} key @param {string} path */
const tool = (id, label, key, path) =>
  `<button id="${id}" class="tool" aria-label="${label}" title="${label} (${key})">
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d="${path}"/></svg></button>`;

export const MARKUP = `
<header>
  <h1 id="title"></h1>
  <button id="about" aria-controls="panel" aria-expanded="false">Legend</button>
  <button id="join" class="chief" hidden></button>
</header>
<main>
  <div id="stage">
    <canvas id="canvas" tabindex="0" role="application" aria-label="The level in play"></canvas>
    <div id="words">
      <p id="aim"></p>
      <p id="gauges" hidden>
        <label>Light <progress id="light"></progress></label>
        <label>Noise <progress id="noise"></progress></label>
        <span id="remarks"></span>
      </p>
      <p id="prompt"></p>
      <div id="news" role="log"></div>
    </div>
    <div id="ending" role="alert" hidden>
      <p id="outcome"></p>
      <button id="retry">Go Back 5 s</button>
      <button id="again" class="chief">Start Again</button>
    </div>
    <div id="view">
      ${tool("nearer", "Zoom In", "+", "M4 10h12M10 4v12")}
      ${tool("further", "Zoom Out", "-", "M4 10h12")}
      ${tool("fit", "Show the Whole Level", "0", "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4")}
    </div>
    <div id="pad" hidden>
      <div id="stick" aria-label="Stick"><div id="knob"></div></div>
      <div id="deeds"></div>
    </div>
  </div>
  <aside id="panel" aria-label="Legend" hidden>
    <section>
      <h2>The way through</h2>
      <p id="verdict"></p>
      <p id="ways">
        <label><input id="way" type="checkbox" checked> Draw it</label>
        <button id="demo"></button>
      </p>
    </section>
    <section><h2>Notes</h2><ul id="notes"></ul></section>
    <section><h2>Legend</h2><ul id="looks"></ul></section>
    <section class="for-fingers">
      <h2>Touch</h2>
      <p>Drag to pan, and pinch to zoom. Tap an enemy for its name. As the intruder, walk with the
      stick. To throw or shoot, press the button and then tap the place.</p>
    </section>
    <section class="for-keys">
      <h2>Keys</h2>
      <dl>
        <dt>Arrows, WASD<dd>Walk as the intruder. Otherwise, or with Shift, pan.
        <dt>+ − 0<dd>Zoom in, out, and to the whole level
        <dt>K<dd>Play or pause
        <dt>J, L<dd>Go back or on by 2 s
        <dt>R<dd>Restart
      </dl>
      <p>Throws and shots go toward the pointer. After going back, steer to try another way.</p>
    </section>
  </aside>
</main>
<footer>
  <input id="scrub" type="range" min="0" value="0" aria-label="Time">
  <span id="clock"></span>
  ${tool("play", "Play", "K", PLAY_ICON)}
  ${tool("back", "Go Back", "J", "M9 5l-5 5 5 5M16 5l-5 5 5 5")}
  ${tool("restart", "Restart", "R", "M4 3v4h4M4.5 7a6.3 6.3 0 1 1-.7 4")}
  <select id="speed" aria-label="Speed">
    <option value="0.25">¼×
    <option value="1" selected>1×
    <option value="4">4×
    <option value="16">16×
  </select>
  <select id="layer" hidden></select>
</footer>`;

/** The colours named --floor, --text and so on are the chart's. */
export const STYLE = `
:root { color-scheme: light dark; accent-color: var(--selection); --side: 34px;
  --raised: color-mix(in srgb, var(--text) 11%, var(--floor)); }
:root.touch { --side: 44px; }
* { box-sizing: border-box; }
[hidden], .touch .for-keys, :root:not(.touch) :is(.for-fingers, #stick) {
  display: none !important; }
body { display: flex; flex-direction: column; height: 100dvh; margin: 0; overflow: hidden;
  background: var(--floor); color: var(--text); font: 15px Cantarell, system-ui, sans-serif;
  touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
header, footer { display: flex; align-items: center; gap: 6px; padding: 6px 10px; }
h1 { flex: 1; margin: 0; font-size: 17px; overflow: hidden; text-overflow: ellipsis;
  white-space: nowrap; }
button, select { flex: none; height: var(--side); padding: 0 12px; border: 0; border-radius: 8px;
  background: var(--raised); color: inherit; font: inherit; }
button:disabled { opacity: 0.45; }
button.chief, button[aria-pressed="true"] { background: #1c71d8; color: #fff; }
button[aria-expanded="true"] { box-shadow: inset 0 0 0 2px var(--bounds); }
@media (hover: hover) { :is(button, select):hover:enabled { filter: contrast(0.85); } }
.tool { display: grid; place-items: center; width: var(--side); padding: 0; }
svg { width: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round;
  stroke-linejoin: round; }
footer .tool { order: -1; }
#scrub { flex: 1; min-width: 0; height: var(--side); margin: 0 4px; touch-action: none; }
#clock { min-width: 2.6em; font-variant-numeric: tabular-nums; }
#layer { flex: 0 1 auto; min-width: 0; max-width: 11em; }

main { position: relative; display: flex; flex: 1; min-height: 0;
  border-block: 1px solid var(--bounds); }
#stage { position: relative; flex: 1; min-width: 0; background: var(--outside);
  -webkit-user-select: none; user-select: none; touch-action: none; }
#stage > * { position: absolute; }
#canvas { width: 100%; height: 100%; outline: 0; cursor: grab; }
#canvas.aiming { cursor: crosshair; }
#words { inset: 8px calc(var(--side) + 16px) auto 8px; pointer-events: none; font-size: 14px; }
#words p { width: fit-content; margin: 0 0 4px; padding: 4px 10px; border-radius: 8px;
  background: var(--plate); box-shadow: 0 0 0 1px var(--bounds); overflow-wrap: anywhere; }
#words p:empty { display: none; }
#news p { font-weight: bold; }
#news p[class] { color: var(--rim); box-shadow: none; }
#news .good { background: var(--goal); }
#news .bad { background: var(--error); }
#news .wary { background: var(--warning); }
progress { width: 48px; margin-right: 6px; }
#view { top: 8px; right: 8px; display: grid; gap: 4px; }
#stage button { box-shadow: 0 0 0 1px var(--bounds); }
#ending { z-index: 1; top: 12%; left: 50%; translate: -50%; width: max-content; max-width: 90%;
  padding: 16px; border-radius: 12px; background: var(--floor); text-align: center;
  box-shadow: 0 0 0 1px var(--bounds), 0 4px 24px #0006; overflow-wrap: anywhere; }
#outcome { margin: 0 0 12px; font-size: 17px; font-weight: bold; }

#pad { inset: auto 8px 8px; display: flex; align-items: end; justify-content: center; gap: 8px;
  pointer-events: none; }
.touch #pad { justify-content: space-between; }
#stick, #deeds button { pointer-events: auto; }
#stick { flex: none; width: 132px; height: 132px; padding: 37px; border-radius: 50%;
  background: var(--plate); box-shadow: 0 0 0 2px var(--bounds); opacity: 0.75; }
#knob { height: 100%; border-radius: 50%; background: var(--dim_text); pointer-events: none; }
#deeds { display: flex; flex-flow: row-reverse wrap; justify-content: center; gap: 6px;
  font-size: 14px; }
.touch #deeds { flex-flow: row wrap; justify-content: end; max-width: 160px; opacity: 0.85; }
.touch #deeds button { width: 77px; padding: 0; }
kbd { margin-right: 6px; font: inherit; font-weight: bold; }

aside { width: 280px; padding: 0 14px; overflow: auto; background: var(--floor); font-size: 14px;
  border-left: 1px solid var(--bounds); overflow-wrap: anywhere; }
h2 { margin: 14px 0 6px; font-size: 15px; }
aside :is(p, ul, dl) { margin: 6px 0; padding: 0; list-style: none; }
#ways, #ways label, #looks li { display: flex; align-items: center; gap: 8px; }
#ways label { flex: 1; height: var(--side); }
#looks canvas { flex: none; width: 44px; height: 32px; }
#notes li { margin: 6px 0; padding: 6px 8px; border-radius: 6px; background: var(--note);
  color: var(--note_text); white-space: pre-wrap; }
dl { display: grid; grid-template-columns: 5.5em 1fr; gap: 4px 8px; }
dt { font-weight: bold; }
dd { margin: 0; }

@media (max-width: 899px) {
  aside { position: absolute; z-index: 2; inset: 0 0 0 auto; max-width: 100%; }
}
@media (max-width: 599px) {
  footer { flex-wrap: wrap; }
  footer .tool { order: 0; }
  #scrub { flex: 1 0 calc(100% - 5em); height: 36px; }
  select { padding: 0 10px; appearance: none; text-align: center; }
  #layer { flex: 1 1 0; }
  #speed { margin-left: auto; }
}
@media (max-height: 480px) and (min-width: 600px) {
  :root.touch { --side: 40px; }
  header, footer { padding-block: 2px; }
  .touch #deeds { max-width: 243px; }
  #view { display: flex; }
  #words { right: calc(3 * var(--side) + 24px); }
}`;
