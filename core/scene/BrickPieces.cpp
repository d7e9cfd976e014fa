#include "core/scene/BrickPieces.h"

#include "core/scene/Looks.h"

namespace carom {

namespace {

/// `aspect` is the platform's width at the ball over its depth.
void fitToWedge(Decal& decal, double aspect)
{
    constexpr double rimOverMiddle = 1.45;
    // On a tower the indestructible is the usual, and marks everywhere would only be noise.
    const bool usual = decal.finish == Decal::Finish::Metal;
    decal.wedgeMark = usual && decal.emblem == Emblem::None
                          ? 0
                          : std::min(aspect, 1.0) / std::max(aspect * rimOverMiddle, 1.0);
    decal.finish = usual ? Decal::Finish::Plain : decal.finish;
    decal.aspect = 1;
    decal.shape = BrickShape::Box;
}

} // namespace

int BrickPieces::decalAt(Tile tile, int cracks)
{
    std::optional<int>& known = m_decals[tile - 1][cracks];
    if (!known) {
        Decal decal = decalOf(m_wall.kind(tile), tile, m_aspect);
        decal.cracks = cracks;
        if (m_scene.projection)
            fitToWedge(decal, m_aspect);
        known = m_scene.indexOf(decal);
    }
    return *known;
}

void BrickPieces::addAllDecals()
{
    std::array<bool, 256> present{};
    for (const Tile tile : m_wall.allTiles())
        present[tile] = true;
    for (size_t tile = 1; tile <= m_wall.kinds().size(); ++tile) {
        const BrickKind& kind = m_wall.kind(Tile(tile));
        const auto growsIt = [&](const BrickKind& other) {
            return other.grows.find(kind.key) != std::u32string::npos;
        };
        if (!present[tile] && std::ranges::none_of(m_wall.kinds(), growsIt))
            continue;
        for (int cracks = 0; cracks <= cracksAfter(std::max(kind.hits - 1, 0), kind.hits); ++cracks)
            decalAt(Tile(tile), cracks);
    }
}

std::optional<Piece> BrickPieces::at(int index, const Box& box)
{
    const Tile tile = m_wall.allTiles()[index];
    if (tile == noTile)
        return std::nullopt;
    const bool ghost = m_wall.hidden(index);
    if (ghost && !m_scene.options.editing)
        return std::nullopt;

    const BrickKind& kind = m_wall.kind(tile);
    const BrickShape shape = m_scene.projection ? BrickShape::Box : kind.shape;
    return Piece{.box = shape == BrickShape::Round
                            ? Box{box.centre(), box.centre()}.grown(BrickOutline{box}.radius())
                            : box,
                 .color = ghost ? dimmed(colorOf(kind), 0.45) : colorOf(kind),
                 .decal = decalAt(tile, cracksAfter(m_wall.damage()[index], kind.hits)),
                 .glow = ghost ? 0 : float(m_scene.scenery.sheen.glow),
                 .height = ghost && !m_scene.projection ? 0.3F : 1,
                 .outline = shape,
                 .tag = {.role = Role::Brick, .kind = tile, .number = index}};
}

void addDrop(std::vector<Piece>& pieces, Scene& scene, const PowerUp& powerUp, const Piece& place)
{
    const auto add = [&](double size, float height, Piece piece) {
        piece.box =
            Box{place.box.centre(), place.box.centre()}.grown(size * place.box.size().x / 2);
        piece.height = height * place.height;
        piece.base = place.base;
        pieces.push_back(piece);
    };
    if (powerUp.helps()) {
        add(1, 0.6F, {.color = goodColor, .glow = 0.8F, .outline = BrickShape::Round});
    } else {
        for (const float angle : {0.0F, 45.0F})
            add(0.8, 0.6F, {.color = badColor, .glow = 0.8F, .angle = place.angle + angle});
    }
    const double face = powerUp.helps() ? 0.74 : 0.66;
    // On a dark plate, so that the face shows against a rim of its own colour.
    add(face + 0.1, 0.8F, {.color = backdropColor, .outline = BrickShape::Round});
    add(face, 1,
        {.color = colorOf(powerUp),
         .decal = scene.indexOf(decalOf(powerUp)),
         .glow = 0.7F,
         .outline = BrickShape::Round});
}

void addDropBadge(std::vector<Piece>& pieces, Scene& scene, const PowerUp& powerUp,
                  const Box& brick, float angle, Layer editing)
{
    const double radius =
        std::min(brick.size().x, brick.size().y) * (editing == Layer::Drops ? 0.55 : 0.48);
    addDrop(pieces, scene, powerUp,
            {.box = Box{brick.centre(), brick.centre()}.grown(radius),
             .height = 0.16F,
             .base = 1,
             .angle = angle});
}

void addPaintedDrops(Scene& scene, const Game& game, const CellGrid& drops, Layer editing)
{
    if (editing == Layer::Drops) {
        for (Piece& piece : scene.fixtures)
            piece.color = piece.decal < 0 ? piece.color : dimmed(piece.color, 0.4);
    }
    for (int index = 0; index < std::ssize(drops.tiles()); ++index) {
        if (const Tile tile = drops.tiles()[index]; tile != noTile)
            addDropBadge(scene.fixtures, scene, game.powerUps()[tile - 1],
                         game.bricks().lattice().brickBox(drops.cellAt(index)), 0, editing);
    }
}

} // namespace carom
