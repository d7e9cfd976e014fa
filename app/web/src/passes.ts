// The desktop's own shaders, in the order in which it draws with them.
import { GLSL3, type IUniform, LessDepth, RawShaderMaterial } from "three";
import boardFragment from "../../../resources/shaders/board.frag";
import boardVertex from "../../../resources/shaders/board.vert";
import commonCode from "../../../resources/shaders/common.glsl";
import pieceFragment from "../../../resources/shaders/piece.frag";
import pieceCode from "../../../resources/shaders/piece.glsl";
import pieceVertex from "../../../resources/shaders/piece.vert";
import poleFragment from "../../../resources/shaders/pole.frag";
import poleVertex from "../../../resources/shaders/pole.vert";
import shadowFragment from "../../../resources/shaders/shadow.frag";
import shadowVertex from "../../../resources/shaders/shadow.vert";
import skyFragment from "../../../resources/shaders/sky.frag";
import skyVertex from "../../../resources/shaders/sky.vert";
import strokeFragment from "../../../resources/shaders/stroke.frag";
import strokeVertex from "../../../resources/shaders/stroke.vert";

export enum Pass { Sky, Board, Shadow, Piece, RolledPiece, Pole, Stroke }

interface Recipe { vertex: string; fragment: string; depth?: "tested" | "written"; rolled?: string }

const recipes: Record<Pass, Recipe> = {
  [Pass.Sky]: { vertex: skyVertex, fragment: skyFragment },
  [Pass.Board]: { vertex: boardVertex, fragment: boardFragment },
  [Pass.Shadow]: { vertex: pieceCode + shadowVertex, fragment: shadowFragment },
  [Pass.Piece]: { vertex: pieceCode + pieceVertex, fragment: pieceFragment, depth: "written" },
  [Pass.RolledPiece]: { vertex: pieceCode + pieceVertex, fragment: pieceFragment, depth: "written", rolled: "true" },
  [Pass.Pole]: { vertex: poleVertex, fragment: poleFragment, depth: "tested", rolled: "true" },
  [Pass.Stroke]: { vertex: strokeVertex, fragment: strokeFragment, rolled: "(roll.x > 0.0)" },
};

export function materialOf(pass: Pass, uniforms: Record<string, IUniform>): RawShaderMaterial {
  const { vertex, fragment, depth, rolled = "false" } = recipes[pass];
  // What is flat is the same at each corner anyway, and some browsers have to emulate it.
  const whole = (code: string): string =>
    `precision highp float;\n#define ROLLED ${rolled}\n${commonCode}${code.replace(/^flat /gm, "")}`;
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    uniforms,
    vertexShader: whole(vertex),
    fragmentShader: whole(fragment),
    depthTest: depth !== undefined,
    depthWrite: depth === "written",
    depthFunc: LessDepth,
    transparent: pass === Pass.Stroke,
  });
}
