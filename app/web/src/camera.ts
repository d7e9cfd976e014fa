import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from "three";
import type { View } from "./library";

const fieldOfView = 50;
const slope = Math.tan(MathUtils.degToRad(fieldOfView / 2));

/** The part of the picture that a field is fitted into, from -1 to 1 across it and up it. */
export interface Frame { left: number; right: number; bottom: number; top: number }

/** Looks at a field as at a table, or at a tower from its side, from the desktop's angles. */
export class Camera {
  readonly lens = new PerspectiveCamera(fieldOfView);
  readonly viewProjection = new Matrix4();

  /** A pixel's size in field units, at a distance of 1. */
  static pixelSize(height: number): number { return 2 * slope / height; }

  frame(view: View, aspect: number, frame: Frame): void {
    const { lens } = this;
    const isTower = view.towerRadius > 0;
    // Upright there is height to spare, and seen from above the field uses more of it.
    lens.rotation.set(MathUtils.degToRad(isTower ? 64.2 : aspect < 0.9 ? 14 : 34), 0, 0);
    const slopeX = slope * aspect * (frame.right - frame.left) / 2;
    const slopeY = slope * (frame.top - frame.bottom) / 2;
    const from = isTower
      ? new Vector3(0, 0, Math.max(1.6 * view.towerRadius / slopeX, view.towerReach / slope / 0.94) + view.towerRadius / 2)
      : this.placeOver(view, slopeX, slopeY);
    const centre = isTower ? new Vector3(0, 0, view.towerFocus) : new Vector3((view.left + view.right) / 2, (view.bottom + view.top) / 2, 0);
    lens.aspect = aspect;
    lens.near = from.z / 50;
    lens.far = 5 * from.z;
    lens.position.copy(from).applyEuler(lens.rotation).add(centre);
    lens.setViewOffset(2 * aspect, 2, -aspect * (frame.left + frame.right) / 2, isTower ? 0 : (frame.bottom + frame.top) / 2, 2 * aspect, 2);
    lens.updateMatrixWorld();
    this.viewProjection.multiplyMatrices(lens.projectionMatrix, lens.matrixWorldInverse);
  }

  /** The x of the point of the line at that y which is seen at `across`, from -1 to 1. */
  fieldX(across: number, y: number): number {
    const [origin, unit] = [0, 1].map((x) => new Vector3(x, y, 0).applyMatrix4(this.viewProjection).x);
    return (across - origin) / (unit - origin);
  }

  /** Backs off until every corner is in sight, and centres them. Each upsets the other a little. */
  private placeOver(view: View, slopeX: number, slopeY: number): Vector3 {
    const tilt = this.lens.rotation.x;
    const half = (view.top - view.bottom) / 2;
    const edges = [-half, half].map((y) => ({ y: y * Math.cos(tilt), z: -y * Math.sin(tilt) }));
    const from = new Vector3();
    for (let round = 0; round < 8; ++round) {
      from.z = Math.max(...edges.map(({ y, z }) =>
        z + Math.max((view.right - view.left) / 2 / slopeX, Math.abs(y - from.y) / slopeY)));
      from.y += edges.reduce((sum, { y, z }) => sum + (y - from.y) / (from.z - z), 0) / 4 * from.z;
    }
    return from;
  }
}
