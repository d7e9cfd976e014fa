#include "editor/scene/Stage.h"

#include "editor/document/Document.h"
#include "editor/scene/BreakoutScene.h"

namespace carom {

Stage::Stage(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &Stage::dropLevel);
    connect(&document, &Document::levelSwitched, this, [this] {
        m_preview.reset();
        dropLevel();
        emit levelSwitched();
    });
}

const Scene& Stage::scene()
{
    if (!std::exchange(m_stale, false))
        return m_scene;
    m_scene.actors.clear();
    m_scene.strokes.clear();
    m_scene.cards.clear();
    const bool fixturesStale = std::exchange(m_fixturesStale, false);
    if (m_performer) {
        m_performer->perform(m_scene, fixturesStale);
        return m_scene;
    }

    if (fixturesStale)
        setFixtures(m_scene, level());
    addActors(m_scene, level(), {}, 1);
    if (m_previewShown)
        m_preview.addTo(m_scene, level());
    return m_scene;
}

const Breakout& Stage::level()
{
    if (!m_level)
        m_level.emplace(m_document.pack(), m_document.level(), m_seed);
    return *m_level;
}

std::vector<Handle> Stage::handles()
{
    if (!isEditing() || !m_previewShown)
        return {};
    return m_preview.handles(level(), [this] { invalidate(); });
}

void Stage::showPreview(bool shown)
{
    m_previewShown = shown;
    invalidate();
}

void Stage::setPreviewBounces(int bounces)
{
    m_preview.setBounces(bounces);
    invalidate();
}

void Stage::resetPreview()
{
    m_preview.reset();
    invalidate();
}

void Stage::setSeed(uint64_t seed)
{
    m_seed = seed;
    dropLevel();
}

void Stage::setPerformer(Performer* performer)
{
    m_performer = performer;
    m_fixturesStale = true;
    invalidate();
}

void Stage::invalidate()
{
    m_stale = true;
    emit changed();
}

void Stage::dropLevel()
{
    m_level.reset();
    m_fixturesStale = m_fixturesStale || isEditing();
    invalidate();
}

} // namespace carom
