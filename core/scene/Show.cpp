#include "core/scene/Show.h"

#include <utility>

namespace carom {

Show::Show(const Game& game) : m_presenter(makePresenter(game.settings().mode))
{
    m_presenter->beforeTick(game);
}

void Show::draw(Scene& scene, const Game& game, double share, bool afresh)
{
    const uint64_t bricks = game.bricks().version();
    if (std::exchange(m_drawnBricks, bricks) != bricks || afresh)
        m_presenter->setFixtures(scene, game);
    if (!scene.options.reducedMotion)
        m_particles.addTo(scene);
    m_presenter->addActors(scene, game, share);
}

Scene sceneAhead(const Game& game, const PartTextures& textures)
{
    Scene scene{.options = {.editing = false}, .partTextures = textures};
    const auto presenter = makePresenter(game.settings().mode);
    presenter->setFixtures(scene, game);
    presenter->addAllDecals(scene, game);
    return scene;
}

} // namespace carom
