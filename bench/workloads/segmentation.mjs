import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";

const [WIDTH, HEIGHT, CLASSES, VOID] = [1024, 512, 19, 255];
const [DISCS, SPECKS] = [60, 2000];

function maskOf(discs) {
  const data = new Uint8Array(WIDTH * HEIGHT);
  for (const { x, y, radius, value } of discs) {
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(HEIGHT, y + radius); row++) {
      const reach = Math.sqrt(radius ** 2 - (row - y) ** 2);
      data.fill(value, row * WIDTH + Math.max(0, x - reach), row * WIDTH + Math.min(WIDTH, x + reach));
    }
  }
  return encode({ width: WIDTH, height: HEIGHT, data, channels: 1 });
}

export const segmentation = {
  unit: "pairs of masks",
  size: 200,
  input: ["run", "--truth", "truth"],
  peer: { name: "Pillow + NumPy", script: "segmentation.py", timesFaster: 1.5, megabytes: 250 },
  write(folder, size, random) {
    const anyClass = () => Math.floor(random() * CLASSES);
    const disc = (radius, value) => ({ x: random() * WIDTH, y: random() * HEIGHT, radius, value });
    for (const side of ["truth", "run"]) mkdirSync(join(folder, side));
    for (let image = 0; image < size; image++) {
      const objects = Array.from({ length: DISCS }, () => disc(20 + 120 * random(), anyClass()));
      const found = objects.map(({ x, y, radius, value }) => ({
        x: x + 10 * random(),
        y: y + 10 * random(),
        radius,
        value: random() < 0.1 ? anyClass() : value,
      }));
      const specks = Array.from({ length: SPECKS }, () => disc(3 * random(), anyClass()));
      writeFileSync(join(folder, "truth", `${image}.png`), maskOf([...objects, disc(60, VOID)]));
      writeFileSync(join(folder, "run", `${image}.png`), maskOf([...found, ...specks]));
    }
  },
};
