import {
  BufferAttribute, DynamicDrawUsage, InstancedBufferGeometry, InstancedInterleavedBuffer, InterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";
import { type Library, type MeshName, Piece, type Pieces, firstFlatShape } from "./library";

const floatsEach = 12;
const radiansPerDegree = Math.PI / 180;

/** Instances of one mesh, as the shaders take them. */
export class Batch {
  readonly geometry = new InstancedBufferGeometry();
  /** The first of them, which stay from frame to frame. */
  kept = 0;
  count = 0;
  private floats = new Float32Array(0);
  private buffer = new InstancedInterleavedBuffer(this.floats, floatsEach);
  private firstChanged = 0;

  constructor(library: Library, mesh: MeshName) {
    const { vertices, indices } = library.mesh(mesh);
    this.addAttributes(new InterleavedBuffer(vertices, 9), ["vertexPosition", "vertexInset", "vertexNormal"], 3);
    this.geometry.setIndex(new BufferAttribute(indices, 1));
    this.geometry.instanceCount = 1;
  }

  begin(): void { this.count = this.firstChanged = this.kept; }

  /** `cells` has the atlas's cell for each decal. */
  addSolid({ words, floats }: Pieces, at: number, cells: number[]): void {
    const to = this.next(words[at + Piece.Color]);
    const out = this.floats;
    out[to] = floats[at + Piece.X];
    out[to + 1] = floats[at + Piece.Y];
    out[to + 2] = floats[at + Piece.Width] / 2;
    out[to + 3] = floats[at + Piece.Height] / 2;
    out[to + 4] = floats[at + Piece.Z];
    out[to + 5] = floats[at + Piece.Depth] / 2;
    const decal = words[at + Piece.Decal];
    out[to + 6] = decal > 0 && decal <= cells.length ? cells[decal - 1] : -1;
    out[to + 7] = floats[at + Piece.Glow];
    out[to + 11] = floats[at + Piece.Angle] * radiansPerDegree;
  }

  addFlat({ words, floats }: Pieces, at: number, depth: number): void {
    const to = this.next(words[at + Piece.Color]);
    const out = this.floats;
    const style = words[at + Piece.Shape] - firstFlatShape;
    const half = style === 0 ? floats[at + Piece.Width] / 2 : 0;
    const angle = floats[at + Piece.Angle] * radiansPerDegree;
    const x = half && half * Math.cos(angle);
    const y = half && half * Math.sin(angle);
    out[to] = floats[at + Piece.X] - x;
    out[to + 1] = floats[at + Piece.Y] - y;
    out[to + 2] = floats[at + Piece.X] + x;
    out[to + 3] = floats[at + Piece.Y] + y;
    out[to + 4] = floats[at + Piece.Height] / 2;
    out[to + 5] = floats[at + Piece.Pixels];
    out[to + 6] = style;
    out[to + 7] = floats[at + Piece.Z] / depth;
  }

  end(): void {
    this.geometry.instanceCount = this.count;
    if (this.count === this.firstChanged) return;
    this.buffer.addUpdateRange(this.firstChanged * floatsEach, (this.count - this.firstChanged) * floatsEach);
    this.buffer.needsUpdate = true;
  }

  /** Makes room for one more, gives it its colour, and returns where it starts. */
  private next(color: number): number {
    const to = floatsEach * this.count++;
    if (to === this.floats.length) this.grow();
    this.floats[to + 8] = (color >>> 16 & 255) / 255;
    this.floats[to + 9] = (color >>> 8 & 255) / 255;
    this.floats[to + 10] = (color & 255) / 255;
    this.floats[to + 11] = (color >>> 24) / 255;
    return to;
  }

  private grow(): void {
    const floats = new Float32Array(Math.max(2 * this.floats.length, 256 * floatsEach));
    floats.set(this.floats);
    this.floats = floats;
    // three.js takes a new size only from a geometry that it has not seen.
    this.geometry.dispose();
    this.buffer = new InstancedInterleavedBuffer(floats, floatsEach).setUsage(DynamicDrawUsage);
    this.addAttributes(this.buffer, ["area", "build", "color"], 4);
  }

  private addAttributes(buffer: InterleavedBuffer, names: string[], size: number): void {
    names.forEach((name, index) => this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, index * size)));
  }
}
