uniform vec2 atlasCells;

flat out vec3 paint;
out vec3 light;
out vec3 shine;
out vec2 atlasPoint;
out float printed;

// From above, in a square that covers the platform, so that nothing printed on it is bent.
vec2 onWedge(vec3 own)
{
    float wide = min(area.z / roll.x, 1.5);
    float halfSide = max((roll.x + build.y) * sin(wide), roll.x - (roll.x - build.y) * cos(wide));
    float angle = own.x / roll.x;
    return (vec2(sin(angle), cos(angle)) * (roll.x + own.z) - vec2(0.0, roll.x)) / halfSide;
}

void main()
{
    // On a rolled field blocks bend with it, and balls stay round.
    bool ball = vertexNormal == vertexPosition;
    vec3 unrolled = piecePoint();
    mat3 axes = axesAt(ball ? area.x : unrolled.x);
    vec3 point = ball ? inWorld(vec3(area.xy, build.x)) + axes * ownPoint() : inWorld(unrolled);
    vec3 normal = axes * turned(vertexNormal);
    gl_Position = viewProjection * vec4(point, 1.0);

    vec3 own = ownPoint() / vec3(area.zw, build.y);
    vec3 toLamp = normalize(lamp - point);
    vec3 toEye = normalize(eye - point);
    float facing = max(dot(normal, toLamp), 0.0);
    float poleShade = ROLLED && !ball ? 0.9 + 0.1 * vertexPosition.z : 1.0;
    bool level = normal.z > 0.999 && !ball;
    // A flat top would glare all over, and hide its colour. It brightens toward its far side.
    float glare = pow(max(dot(normal, normalize(toLamp + toEye)), 0.0), 36.0) * (level ? 0.12 : 1.0);
    glare += level && !ROLLED ? 0.12 * (own.y + 0.6) : 0.0;
    // Only tops shine by a theme's glow, so that a block keeps its shape.
    float glow = build.w * (ball || level ? 1.0 : 0.6);
    float haze = hazeAt(unrolled.y);
    paint = color.rgb;
    light = mix(ambient * (1.0 + 0.12 * normal.z) + lampLight * facing, vec3(1.05), glow) * poleShade * (1.0 - haze);
    shine = vec3(sheen.y * glare * (1.0 - build.w * build.w));
    if (ROLLED)
        shine = mix(shine, skyAt(gl_Position.xy / gl_Position.w), haze);

    // The face is on whichever side of a block looks up, and on a ball's front.
    float face = max(build.z, 0.0) + 0.5;
    vec2 cell = floor(vec2(mod(face, atlasCells.x), face / atlasCells.x));
    vec2 onFace = ROLLED && !ball ? onWedge(ownPoint()) : vec2(own.x, -own.y);
    atlasPoint = (cell + 0.5 + 0.5 * onFace) / atlasCells;
    printed = step(0.0, build.z) * (ball ? smoothstep(-0.1, 0.2, vertexNormal.z) : smoothstep(0.2, 0.6, normal.z));
}
