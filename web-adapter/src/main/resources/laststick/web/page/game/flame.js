// The last stick's end, on a canvas: it rises, is struck, flares, burns down and flies to the dish. Each frame follows from
// the time alone, so a slow phone shows the same flame in fewer frames.

import { create, find, scatter } from '../shared/dom.js';

/** @import { Pose } from './effects.js' */

/** When each part begins, in seconds. */
const AT = { strike: 0.7, flare: 0.88, burn: 1.35, out: 2.75, leave: 3.05, end: 3.55 };
/** With reduced motion, the one moment that is shown, and for how long. */
const STILL = { at: 2, seconds: 1 };

/** @type {HTMLImageElement[]} The stick, fresh and burnt. */
let pictures = [];

export function loadPictures() {
  const addresses = ['../shared/stick.svg', '../shared/burnt.svg'].map((name) => new URL(name, import.meta.url));
  pictures = addresses.map((address) => Object.assign(new Image(), { src: address.href }));
}

/**
 * @param {{from: Pose, to: Pose, still: boolean, strike: () => void, skip: AbortSignal}} how
 * @returns {Promise<void>}
 */
export function burn({ from, to, still, strike, skip }) {
  const canvas = create('canvas', '');
  const density = Math.min(devicePixelRatio, 2);
  const { x, y, width, height } = find('.board').getBoundingClientRect();
  const length = Math.min(innerHeight * 0.42, innerWidth * 0.66, 380);
  const held = { x: x + width / 2, y: y + height / 2 + length * 0.28, length, turn: -14 };
  Object.assign(canvas, { width: innerWidth * density, height: innerHeight * density });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(density, density);
  find('.effects').append(canvas);

  const began = performance.now();
  let frame = 0;
  (function paintNow() {
    paint(pen, still ? STILL.at : (performance.now() - began) / 1000, from, held, to);
    if (!still) frame = requestAnimationFrame(paintNow);
  })();
  // Timers end it, since a hidden page gets no frames.
  return new Promise((resolve) => {
    const timers = [
      setTimeout(strike, still ? 0 : AT.strike * 1000),
      setTimeout(end, (still ? STILL.seconds : AT.end) * 1000),
    ];
    skip.onabort = end;
    function end() {
      timers.forEach(clearTimeout);
      cancelAnimationFrame(frame);
      canvas.remove();
      resolve();
    }
  });
}

/** How far `time` has got from `start` to `end`, eased, from 0 to 1. @param {number} time @param {number} start @param {number} end */
function progress(time, start, end) {
  const part = Math.min(1, Math.max(0, (time - start) / (end - start)));
  return part * part * (3 - 2 * part);
}

/** @param {Pose} from @param {Pose} to @param {number} part @returns {Pose} */
function between(from, to, part) {
  const mix = (/** @type {keyof Pose} */ key) => from[key] + (to[key] - from[key]) * part;
  return { x: mix('x'), y: mix('y'), length: mix('length'), turn: mix('turn') };
}

/** The point so far down a stick from its tip, from 0 to 1. @param {Pose} pose @param {number} down */
function along({ x, y, length, turn }, down) {
  const [reach, angle] = [length * (0.5 - down), (turn * Math.PI) / 180];
  return { x: x + Math.sin(angle) * reach, y: y - Math.cos(angle) * reach };
}

/** @param {CanvasRenderingContext2D} pen @param {number} time @param {Pose} from @param {Pose} held @param {Pose} to */
function paint(pen, time, from, held, to) {
  const size = held.length;
  const drawnBack = { ...held, x: held.x - size * 0.12, y: held.y + size * 0.04, turn: -48 };
  const leaning = { ...held, x: held.x - size * 0.1, y: held.y - size * 0.05, turn: 52 };
  const poseAt = (/** @type {number} */ moment) => {
    const risen = between(from, drawnBack, progress(moment, 0, AT.strike - 0.1));
    const struck = between(risen, { ...held, turn: 10 }, progress(moment, AT.strike, AT.flare));
    return between(
      between(struck, leaning, progress(moment, AT.flare, AT.out)),
      to,
      progress(moment, AT.leave, AT.end),
    );
  };
  const pose = poseAt(time);
  const charred = 0.24 * progress(time, AT.flare, AT.burn) + 0.36 * progress(time, AT.burn, AT.out);
  const fire = along(pose, 0.12 + 0.3 * progress(time, AT.burn, AT.out));
  const flare = progress(time, AT.flare - 0.06, AT.flare + 0.1) * (1 - progress(time, AT.flare + 0.15, AT.burn + 0.25));
  const alight = progress(time, AT.flare - 0.06, AT.flare + 0.2) * (1 - progress(time, AT.out - 0.2, AT.out + 0.1));
  const dark = progress(time, 0, 0.5) * (1 - progress(time, AT.leave, AT.end));

  pen.globalCompositeOperation = 'copy';
  pen.fillStyle = `rgb(12 5 2 / ${0.86 * dark})`;
  pen.fillRect(0, 0, innerWidth, innerHeight);
  // The flame's light takes the darkness away again, so that the table's own grain shows in it.
  pen.globalCompositeOperation = 'destination-out';
  glow(pen, fire, size * (1.15 + 0.5 * flare + 0.03 * Math.sin(time * 23)), '0 0 0', 0.42 * alight);
  pen.globalCompositeOperation = 'source-over';
  glow(pen, fire, size * (0.8 + 0.4 * flare), '255 110 20', 0.36 * alight);
  paintStick(pen, pose, charred);
  paintSmoke(pen, along(poseAt(AT.out), 0.3), size, time);

  pen.globalCompositeOperation = 'lighter';
  paintFlame(pen, fire, size * alight * (0.62 + 0.14 * flare), 1 + 0.7 * flare, time);
  glow(pen, fire, size * 0.42, '255 225 160', 0.85 * flare);
  glow(pen, along(pose, charred - 0.04), pose.length * 0.07, '255 80 10', 0.9 * dark * progress(time, AT.burn, AT.out));
  paintSparks(pen, (moment) => along(poseAt(moment), 0.08), size, time);
}

/** @param {CanvasRenderingContext2D} pen @param {{x: number, y: number}} middle @param {number} radius @param {string} rgb @param {number} strength */
function glow(pen, { x, y }, radius, rgb, strength) {
  if (strength <= 0) return;
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const stop of [0, 0.2, 0.4, 0.6, 0.8, 1])
    light.addColorStop(stop, `rgb(${rgb} / ${strength * (1 - stop) ** 2})`);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** @param {CanvasRenderingContext2D} pen @param {Pose} pose @param {number} charred How much of it, from the tip. */
function paintStick(pen, { x, y, length, turn }, charred) {
  const width = length / 5;
  const [fresh, burnt] = pictures;
  for (const { image, top, bottom } of [
    { image: fresh, top: charred, bottom: 1 },
    { image: burnt, top: 0, bottom: charred + 0.002 },
  ]) {
    pen.save();
    pen.translate(x, y);
    pen.rotate((turn * Math.PI) / 180);
    pen.beginPath();
    pen.rect(-width, (top - 0.5) * length, width * 2, (bottom - top) * length);
    pen.clip();
    if (image?.naturalWidth) pen.drawImage(image, -width / 2, -length / 2, width, length);
    pen.restore();
  }
}

/**
 * Adds up ever smaller teardrops, which gives a red rim, a white heart and no hard edge.
 *
 * @param {CanvasRenderingContext2D} pen @param {{x: number, y: number}} base @param {number} height @param {number} girth @param {number} time
 */
function paintFlame(pen, { x, y }, height, girth, time) {
  if (height < 1) return;
  const [layers, points] = [18, 22];
  const tall = height * (1 + 0.06 * Math.sin(time * 11) + 0.04 * Math.sin(time * 17.3));
  const sway = (/** @type {number} */ up) =>
    height * up * up * girth * (0.06 * Math.sin(time * 6 - up * 4) + 0.03 * Math.sin(time * 13.7 - up * 8));
  const foot = y + height * 0.17;
  for (let layer = 0; layer < layers; layer++) {
    const inward = layer / layers;
    const colours = pen.createLinearGradient(0, foot, 0, foot - tall);
    colours.addColorStop(0, 'rgb(10 70 255 / 0.2)');
    colours.addColorStop(0.13, `rgb(255 ${130 + 80 * inward} 10 / 0.04)`);
    colours.addColorStop(0.36, `rgb(255 ${80 + 170 * inward} ${170 * inward ** 2} / ${0.1 + 0.2 * inward})`);
    colours.addColorStop(1, `rgb(255 ${60 + 150 * inward} 0 / ${0.08 + 0.14 * inward})`);
    pen.fillStyle = colours;
    pen.beginPath();
    for (let point = -points; point <= points; point++) {
      const part = (Math.abs(point) / points) ** 2;
      const up = 0.09 * inward + part * (1 - 0.45 * inward);
      const half = height * 0.19 * girth * (1 - 0.6 * inward) * Math.sin(Math.PI * part ** 0.52);
      pen.lineTo(x + sway(up) + Math.sign(point) * half, foot - tall * up);
    }
    pen.fill();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {(time: number) => {x: number, y: number}} headAt @param {number} size @param {number} time */
function paintSparks(pen, headAt, size, time) {
  pen.lineCap = 'round';
  for (let spark = 0; spark < 70; spark++) {
    const born = AT.strike + 0.06 + scatter(spark) ** 2 * 0.6;
    const life = 0.35 + scatter(spark + 100) * 0.8;
    const age = time - born;
    if (age < 0 || age > life) continue;
    const { x, y } = headAt(born);
    const [angle, speed] = [scatter(spark + 200) * 2 * Math.PI, size * (0.25 + scatter(spark + 300) * 0.75)];
    pen.strokeStyle = `rgb(255 ${230 - (130 * age) / life} 90 / ${1 - age / life})`;
    pen.lineWidth = size * 0.008;
    pen.beginPath();
    for (const moment of [Math.max(0, age - 0.04), age]) {
      const reach = speed * (1 - Math.exp(-3.5 * moment));
      pen.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach + size * 0.3 * moment ** 2);
    }
    pen.stroke();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {{x: number, y: number}} source @param {number} size @param {number} time */
function paintSmoke(pen, { x, y }, size, time) {
  for (let puff = 0; puff < 40; puff++) {
    const age = time - (AT.out - 0.15) - puff * 0.011;
    if (age < 0) return;
    const middle = { x: x + Math.sin(age * 16 - puff * 0.1) * size * 0.16 * age, y: y - age * size * 0.95 };
    glow(pen, middle, size * (0.025 + age * 0.1), '225 218 210', 0.22 * (1 - progress(time, AT.out + 0.2, AT.end)));
  }
}
