uniform vec2 atlasCells;

flat out vec3 paint;
out vec3 light;
out vec3 shine;
out vec2 atlasPoint;
out float printed;

void main()
{
    // On a rolled field blocks bend with it, and balls stay round.
    bool ball = vertexNormal == vertexPosition;
    vec3 unrolled = piecePoint();
    mat3 axes = axesAt(ball ? area.x : unrolled.x);
    vec3 point = ball ? inWorld(vec3(area.xy, build.x)) + axes * ownPoint() : inWorld(unrolled);
    vec3 normal = axes * turned(vertexNormal);

    vec3 toLamp = normalize(lamp - point);
    vec3 toEye = normalize(eye - point);
    float facing = max(dot(normal, toLamp), 0.0);
    vec3 ambient = vec3(0.34, 0.36, 0.44) + 0.1 * normal.z;
    float poleShade = ROLLED && !ball ? 0.84 + 0.16 * vertexPosition.z : 1.0;
    // A flat top would glare all over, and hide its colour.
    float gloss = normal.z > 0.999 ? 0.08 : 0.4;
    float haze = hazeAt(unrolled.y);
    paint = color.rgb;
    light = mix(ambient + vec3(0.72, 0.68, 0.6) * facing, vec3(1.1), build.w) * poleShade * (1.0 - haze);
    shine = mix(vec3(gloss) * pow(max(dot(normal, normalize(toLamp + toEye)), 0.0), 36.0), backdrop, haze);

    // The face is on whichever side looks up.
    vec3 own = ownPoint() / vec3(area.zw, build.y);
    float face = max(build.z, 0.0) + 0.5;
    vec2 cell = floor(vec2(mod(face, atlasCells.x), face / atlasCells.x));
    atlasPoint = (cell + 0.5 + 0.5 * vec2(own.x, ROLLED ? own.z : -own.y)) / atlasCells;
    printed = step(0.0, build.z) * smoothstep(0.2, 0.6, normal.z);
    gl_Position = viewProjection * vec4(point, 1.0);
}
