import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { FileMetaData } from "hyparquet";
import { PACKAGE_FOLDER } from "../package-folder.ts";

/** One column of one row group. `field` is its index among the columns asked for. */
export interface Chunk {
  field: number;
  rowStart: number;
  values: ArrayLike<unknown>;
}

export interface ChunkRequest {
  column: string;
  rowStart: number;
  rowEnd: number;
}

const PATIENCE_MILLISECONDS = 8000;
/** Far longer than a sound page takes. */
const MILLISECONDS_PER_BYTE_OR_VALUE = 0.002;

let idleDecoder: Worker | undefined;

/** Decodes on a thread that can be stopped, since one damaged run length keeps the decoder busy for minutes. */
export async function* decodedChunks(path: string, metadata: FileMetaData, columns: string[]): AsyncGenerator<Chunk> {
  const decoder = idleDecoder ?? new Worker(join(PACKAGE_FOLDER, "dist/cli/parquet-worker.js"));
  idleDecoder = undefined;
  decoder.ref();
  let isSound = false;
  try {
    decoder.postMessage({ path });
    for (const [field, column] of columns.entries()) {
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const size = group.columns.reduce(
          (total, { meta_data: own }) =>
            total + Number(own?.total_uncompressed_size ?? 0) + Number(own?.num_values ?? 0),
          0,
        );
        if (rowEnd > rowStart)
          yield { field, rowStart, values: await decode(decoder, { column, rowStart, rowEnd }, size) };
        rowStart = rowEnd;
      }
    }
    isSound = true;
  } finally {
    // A folder can hold hundreds of parts, so the thread is kept for the next.
    decoder.unref();
    if (isSound && !idleDecoder) idleDecoder = decoder;
    else await decoder.terminate();
  }
}

async function decode(decoder: Worker, request: ChunkRequest, size: number): Promise<ArrayLike<unknown>> {
  decoder.postMessage(request);
  const signal = AbortSignal.timeout(
    Math.min(2 ** 31 - 1, Math.ceil(PATIENCE_MILLISECONDS + Math.abs(size) * MILLISECONDS_PER_BYTE_OR_VALUE)),
  );
  const [values] = await once(decoder, "message", { signal }).catch((error) => {
    throw signal.aborted ? new Error("a page has no end") : error;
  });
  if (values.length !== request.rowEnd - request.rowStart) throw new Error("a column has the wrong number of rows");
  return values;
}
