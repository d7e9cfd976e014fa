import { LinearMipmapLinearFilter, Mesh, Scene, Texture, Vector3, WebGLRenderer } from "three";
import { Batch } from "./batch";
import { Camera, type Frame } from "./camera";
import { type Game, type Library, MeshName, Piece, type Pieces, type View, firstFlatShape } from "./library";
import { Pass, materialOf } from "./passes";
import { type Manifest, blobOf } from "./payload";

function rgbOf(color: number): number[] {
  return [16, 8, 0].map((shift) => (color >>> shift & 255) / 255);
}

async function textureOf(name: string): Promise<Texture> {
  const texture = new Texture(await createImageBitmap(blobOf(name), { premultiplyAlpha: "none", colorSpaceConversion: "none" }));
  texture.minFilter = LinearMipmapLinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export interface Shot { width: number; height: number; pixelRatio: number; frame: Frame; share: number; reducedMotion: boolean }

/** Draws the library's pieces. It knows nothing of either game. */
export class Renderer {
  readonly camera = new Camera();
  private readonly gl: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly uniforms: Record<string, { value: unknown }> = {};
  private readonly solids: Batch[] = [];
  private readonly strokes: Batch;
  private readonly drawn: { mesh: Mesh; pass: Pass; batch: Batch }[] = [];
  private readonly grounds = new Map<number, Texture>();
  private still?: { game: Game; version: number };

  /** Throws without WebGL 2. */
  constructor(readonly canvas: HTMLCanvasElement, library: Library, private readonly art: Manifest["art"]) {
    // Without a graphics card, smooth edges would halve the frames.
    const fast = canvas.getContext("webgl2", { alpha: false, antialias: true, failIfMajorPerformanceCaveat: true });
    this.gl = new WebGLRenderer({ canvas, context: fast ?? undefined });
    this.gl.sortObjects = false;
    for (const name of ["viewProjection", "eye", "lamp", "board", "depth", "roll", "ambient", "lampLight", "sheen",
      "skyTop", "skyBottom", "sunLight", "sun", "pixelSize", "atlasCells", "atlas", "ground"])
      this.uniforms[name] = { value: null };
    for (let mesh = MeshName.Box; mesh <= MeshName.BentBox; ++mesh) this.solids.push(new Batch(library, mesh));
    this.strokes = new Batch(library, MeshName.Square);
    this.addPass(Pass.Sky, new Batch(library, MeshName.Sky));
    this.addPass(Pass.Board, new Batch(library, MeshName.Square));
    for (const pass of [Pass.Shadow, Pass.Piece, Pass.RolledPiece]) this.addPass(pass, ...this.solids);
    this.addPass(Pass.Pole, new Batch(library, MeshName.Pole));
    this.addPass(Pass.Stroke, this.strokes);
  }

  /** Makes a level's pictures ready. */
  async load(level: number): Promise<void> {
    const { ground } = this.art.levels[level - 1];
    this.uniforms.atlas.value ??= await textureOf("decals");
    if (!this.grounds.has(ground)) this.grounds.set(ground, await textureOf(`ground${ground}`));
  }

  draw(game: Game, level: number, shot: Shot): void {
    const { pieces, view } = game.draw(shot.share, shot.reducedMotion);
    const { ground, decals } = this.art.levels[level - 1];
    this.fillBatches(game, pieces, view, decals);
    const [width, height] = [shot.width, shot.height].map((size) => Math.max(Math.round(size * shot.pixelRatio), 1));
    if (this.canvas.width !== width || this.canvas.height !== height) this.gl.setSize(width, height, false);
    this.camera.frame(view, width / height, shot.frame);
    this.setUniforms(view, shot.height, this.grounds.get(ground));
    const hidden = view.towerRadius > 0 ? [Pass.Board, Pass.Shadow, Pass.Piece] : [Pass.RolledPiece, Pass.Pole];
    for (const { mesh, pass, batch } of this.drawn) mesh.visible = !hidden.includes(pass) && batch.geometry.instanceCount !== 0;
    this.gl.render(this.scene, this.camera.lens);
  }

  private addPass(pass: Pass, ...batches: Batch[]): void {
    const material = materialOf(pass, this.uniforms);
    for (const batch of batches) {
      const mesh = new Mesh(batch.geometry, material);
      mesh.frustumCulled = mesh.matrixAutoUpdate = false;
      this.scene.add(mesh);
      this.drawn.push({ mesh, pass, batch });
    }
  }

  private fillBatches(game: Game, pieces: Pieces, view: View, decals: number[]): void {
    const add = (first: number, end: number): void => {
      for (let at = first * Piece.Words; at < end * Piece.Words; at += Piece.Words) {
        const shape: MeshName = pieces.words[at + Piece.Shape];
        if (pieces.words[at + Piece.Shape] >= firstFlatShape) this.strokes.addFlat(pieces, at, view.depth);
        else this.solids[view.towerRadius > 0 && shape !== MeshName.Ball ? MeshName.BentBox : shape].addSolid(pieces, at, decals);
      }
    };
    const all = [...this.solids, this.strokes];
    const isStale = this.still?.game !== game || this.still.version !== view.stillVersion;
    for (const batch of all) {
      if (isStale) batch.kept = 0;
      batch.begin();
    }
    if (isStale) {
      add(0, view.stillPieces);
      for (const batch of all) batch.kept = batch.count;
      this.still = { game, version: view.stillVersion };
    }
    add(view.stillPieces, pieces.count);
    for (const batch of all) batch.end();
  }

  private setUniforms(view: View, height: number, ground?: Texture): void {
    const values = {
      viewProjection: this.camera.viewProjection,
      eye: this.camera.lens.position,
      lamp: new Vector3(view.lampX, view.lampY, view.lampZ),
      board: [view.boardLeft, view.boardBottom, view.boardRight, view.boardTop],
      depth: view.depth,
      roll: [view.towerRadius, view.towerTurn, view.towerFocus, view.towerReach],
      ambient: rgbOf(view.ambient),
      lampLight: rgbOf(view.lamp),
      sheen: [view.bevel, view.gloss, 0],
      skyTop: rgbOf(view.skyTop),
      skyBottom: rgbOf(view.skyBottom),
      sunLight: [...rgbOf(view.sun), (view.sun >>> 24) / 255],
      sun: [view.sunX, view.sunY, view.sunReach],
      pixelSize: Camera.pixelSize(height),
      atlasCells: [this.art.columns, this.art.rows],
      ground,
    };
    for (const [name, value] of Object.entries(values)) this.uniforms[name].value = value;
  }
}
