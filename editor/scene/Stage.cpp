#include "editor/scene/Stage.h"

#include "editor/document/Document.h"
#include "editor/scene/BreakoutScene.h"
#include "editor/scene/DebugOverlay.h"

namespace carom {
namespace {

void addKnob(Scene& scene, const Handle& handle)
{
    const bool knob = handle.look == Handle::Look::Knob;
    scene.strokes.push_back(
        spot(Stroke::Style::Disc, handle.position, backdropColor, 0, knob ? 6 : 4.5));
    scene.strokes.push_back(spot(knob ? Stroke::Style::Disc : Stroke::Style::Ring, handle.position,
                                 handleColor, 0, knob ? 4.5 : 3.5));
}

} // namespace

Stage::Stage(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_objects(document)
{
    connect(&document, &Document::changed, this, &Stage::dropLevel);
    connect(&document, &Document::changed, this, &Stage::loadTextures);
    connect(&document, &Document::fileStateChanged, this, [this] {
        loadTextures();
        dropLevel();
    });
    connect(&document, &Document::brushChanged, this, &Stage::dropLevel);
    connect(&document, &Document::selectionChanged, this, &Stage::invalidate);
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
    if (fixturesStale) {
        m_scene.faces.clear();
        m_scene.ground = m_scene.textures.ground(level().settings());
    }
    if (m_performer)
        m_performer->perform(m_scene, fixturesStale);
    else
        showLevel(fixturesStale);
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
    if (!isEditing())
        return {};
    std::vector<Handle> handles = m_objects.handles();
    if (m_previewShown) {
        const auto own = m_preview.handles(level(), [this] { invalidate(); });
        handles.insert(handles.begin(), own.begin(), own.end());
    }
    return handles;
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

void Stage::setReducedMotion(bool reduced)
{
    m_scene.options.reducedMotion = reduced;
    invalidate();
}

void Stage::showDebugOverlay(bool shown)
{
    m_scene.options.debug = shown;
    invalidate();
}

void Stage::setPerformer(Performer* performer)
{
    m_performer = performer;
    m_scene.options.editing = isEditing();
    m_objects.startPlacing(std::nullopt);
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

void Stage::loadTextures()
{
    for (const Problem& warning : m_scene.textures.load(m_document.pack(), m_document.path()))
        emit warned(warning);
}

void Stage::showLevel(bool fixturesStale)
{
    if (fixturesStale) {
        setFixtures(m_scene, level());
        addPaintedDrops(m_scene, level(), m_document.level().drops, m_document.layer());
    }
    addActors(m_scene, level(), {}, 1);
    if (m_scene.options.debug)
        addDebugOverlay(m_scene, level(), {});
    if (m_previewShown)
        m_preview.addTo(m_scene, level());
    m_objects.addTo(m_scene);
    for (const Handle& handle : m_objects.handles()) {
        if (handle.look != Handle::Look::None)
            addKnob(m_scene, handle);
    }
}

} // namespace carom
