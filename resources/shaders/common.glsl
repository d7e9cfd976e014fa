#version 330 core
// Put in front of every other shader.

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 lamp;    // The point light.
uniform vec4 board;   // Left, bottom, right, top.
uniform float depth;  // A brick's thickness; the board lies half of it behind the field's plane.
