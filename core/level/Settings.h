#pragma once

namespace carom {

enum class GameMode { Breakout, Helix };
enum class Floor { Void, Wall };
enum class Backdrop { Grid, Stars, Honeycomb, Waves, Circuit };
enum class FieldTheme { Auto, Midnight, Daylight, Sunset, Candy, Neon, Workshop };
enum class BounceMode { Mirror, Clamp, Random, Aim };
enum class TowerBounce { Elastic, Fixed };

/// How a ball leaves a surface. The angles are degrees from the surface's normal.
struct BounceRule {
    BounceMode mode = BounceMode::Mirror;
    double min = 0;
    double max = 60;

    bool operator==(const BounceRule&) const = default;
};

/// Every setting of a level, named as in the file. Defaults and ranges are in the settings table:
/// start from `defaultSettings()`.
struct Settings {
    GameMode mode;
    struct {
        double width, height;
        Floor floor;
        Backdrop background;
        FieldTheme theme;
    } field;
    struct {
        double brickWidth, brickHeight, padding, offsetLeft, offsetTop;
    } grid;
    struct {
        double radius, speed, acceleration, maxSpeed;
        struct {
            double min, max;
        } launch;
        bool takesBrickColor;
    } ball;
    struct {
        double x, y;
    } gravity;
    struct {
        BounceRule sideWalls, ceiling, bricks, objects, paddle;
    } bounce;
    struct {
        bool enabled;
        double width, height, y, maxSpeed, acceleration;
    } paddle;
    struct {
        int lives;
        double stallSeconds;
    } rules;
    struct {
        double gravity, maxFallSpeed;
        TowerBounce bounce;
        double bounceHeight, turnSpeed;
        int smashAfter;
        double floorGap, dropHeight, radius, thickness;
    } helix;
};

} // namespace carom
