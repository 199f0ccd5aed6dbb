/** The page's controls and their looks. Nothing of the level's is ever put into these. */

export const MARKUP = `
<header>
  <h1 id="title"></h1>
  <span id="remarks"></span>
  <label hidden>Light <progress id="light"></progress></label>
  <label hidden>Noise <progress id="noise"></progress></label>
  <select id="layer" aria-label="Layer" hidden></select>
  <button id="join" hidden></button>
</header>
<canvas id="canvas" tabindex="0" role="application" aria-label="The level in play"></canvas>
<p id="hint" role="status"></p>
<footer>
  <button id="play"></button>
  <button id="restart">Restart</button>
  <input id="scrub" type="range" min="0" aria-label="Time">
  <span id="clock"></span>
  <select id="speed" aria-label="Speed">
    <option value="0.25">¼×
    <option value="1" selected>1×
    <option value="4">4×
    <option value="16">16×
  </select>
</footer>`;

export const STYLE = `
:root { color-scheme: dark; accent-color: #78b4ff; }
body { display: flex; flex-direction: column; height: 100dvh; margin: 0;
  background: #14171e; color: #edf0f6; font: 15px system-ui, sans-serif; }
header, footer { display: flex; align-items: center; gap: 8px; padding: 8px 14px;
  background: #232936; }
h1 { flex: 1; margin: 0; font-size: 17px; line-height: 32px; overflow: hidden;
  text-overflow: ellipsis; white-space: nowrap; }
canvas { flex: 1; width: 100%; min-height: 0; outline: 0; cursor: grab; touch-action: none; }
button, select { height: 32px; padding: 0 12px; border: 0; border-radius: 6px;
  background: #353e50; color: inherit; font: inherit; }
button:hover, select:hover { background: #424d63; }
#join { background: #1c71d8; }
progress { width: 72px; }
#play { width: 72px; }
#scrub { flex: 1; min-width: 0; }
#clock { font-variant-numeric: tabular-nums; }
#hint { margin: 6px 14px; color: #a0aabd; text-align: center; }`;
