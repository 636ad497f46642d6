// Simulates a year of a fraud model's scores. Needs the compiled command.
import { writeFileSync } from "node:fs";
import { normal, seededRandom } from "../../dist/stats/random.js";

const PAYMENTS = [520, 480, 520, 540, 560, 560, 580, 580, 600, 620, 720, 800];
const FRAUD_RATE = 0.06;
/** How far apart the scores put the two classes, in standard deviations. */
const SEPARATION = 2.3;
/** In June and July most frauds are of a kind that the model has not seen. */
const NEW_KIND = { months: [5, 6], share: 0.6, separation: 0.2 };
/** From November on, a new region sends larger payments, which the model distrusts. */
const NEW_REGION = { 10: 0.2, 11: 0.55 };
const random = seededRandom(2025);

function payment(month, day) {
  const isFraud = random() < FRAUD_RATE;
  const isOverseas = random() < (NEW_REGION[month] ?? 0.02);
  const region = isOverseas ? "overseas" : ["north", "north", "south", "south", "west"][Math.floor(5 * random())];
  const isNewKind = isFraud && NEW_KIND.months.includes(month) && random() < NEW_KIND.share;
  const signal = normal(random) + (isFraud ? (isNewKind ? NEW_KIND.separation : SEPARATION) : 0) + 1.4 * isOverseas;
  const logOdds = SEPARATION * signal - SEPARATION ** 2 / 2 + Math.log(FRAUD_RATE / (1 - FRAUD_RATE));
  const score = Number((1 / (1 + Math.exp(-logOdds))).toPrecision(3));
  const amount = Math.ceil(Math.exp(3.8 + 0.9 * normal(random) + 0.7 * isFraud + 0.8 * isOverseas));
  const date = new Date(Date.UTC(2025, month, day)).toISOString().slice(0, 10);
  // December's chargebacks have not come in.
  return [date, region, amount, month === 11 ? "" : Number(isFraud), score].join();
}

const rows = PAYMENTS.flatMap((count, month) => {
  const days = new Date(Date.UTC(2025, month + 1, 0)).getUTCDate();
  return Array.from({ length: count }, (_, row) => payment(month, 1 + Math.floor((row * days) / count)));
});
const file = new URL("../../reports/fraud-in-production/scores.csv", import.meta.url);
writeFileSync(file, `${["scored_at,region,amount,y_true,y_score", ...rows].join("\n")}\n`);
