#include "editor/stage/Stage.h"

#include "core/game/GameList.h"
#include "core/level/GameProfile.h"
#include "core/scene/BrickPieces.h"
#include "core/scene/GroupPieces.h"
#include "editor/stage/GridMarks.h"

namespace carom {
namespace {

/// The share of the way to the cursor that a tower moves in a frame.
constexpr double followedShare = 0.22;

constexpr double previewWhilePainting = 0.15;
/// Long enough that the preview does not flicker between strokes.
constexpr int afterPaintingMilliseconds = 1200;

/// Pale lines would be lost against a tower's sky and pole.
void underlayLines(Scene& scene)
{
    std::vector<Stroke> dark;
    for (Stroke stroke : scene.strokes) {
        stroke.color = withAlpha(backdropColor, 0.55 * alphaOf(stroke.color));
        stroke.pixels += 1.1;
        if (stroke.style == Stroke::Style::Line || stroke.style == Stroke::Style::Ring)
            dark.push_back(stroke);
    }
    scene.strokes.insert(scene.strokes.begin(), dark.begin(), dark.end());
}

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
    : QObject(parent), m_document(document), m_mode(document.mode()),
      m_presenter(makePresenter(m_mode)), m_ui(makeGameUi(m_mode)), m_objects(document),
      m_groups(document)
{
    m_afterPainting.setSingleShot(true);
    m_afterPainting.setInterval(afterPaintingMilliseconds);
    connect(&m_afterPainting, &QTimer::timeout, this, &Stage::invalidate);
    m_following.setInterval(16);
    connect(&m_following, &QTimer::timeout, this, [this] {
        followCursor(m_scene.options.reducedMotion ? 1 : followedShare);
        invalidate();
    });
    connect(&document, &Document::cursorChanged, this, [this] {
        if (m_scene.projection && isEditing() && !m_viewHeld)
            m_following.start();
    });
    connect(&document, &Document::changed, this, &Stage::followMode);
    connect(&document, &Document::changed, this, &Stage::dropLevel);
    connect(&document, &Document::changed, this, &Stage::takePictures);
    connect(&document, &Document::fileStateChanged, this, [this] {
        takePictures();
        dropLevel();
    });
    connect(&document, &Document::pictureRefused, this, &Stage::warned);
    connect(&document, &Document::brushChanged, this, &Stage::dropLevel);
    connect(&document, &Document::selectedCellsChanged, this, &Stage::invalidate);
    connect(&document, &Document::selectionChanged, this, &Stage::invalidate);
    connect(&document, &Document::levelSwitched, this, &Stage::startAfresh);
    connect(&document, &Document::openGroupChanged, this, &Stage::dropLevel);
    connect(&document, &Document::currentTriggerChanged, this, &Stage::invalidate);
    connect(&m_objects, &ObjectEditor::placingChanged, this, [this] {
        if (m_objects.placing())
            setPicker({});
    });
}

const ViewScene& Stage::scene()
{
    followMode();
    if (!std::exchange(m_stale, false))
        return m_scene;
    m_scene.actors.clear();
    m_scene.strokes.clear();
    m_scene.panels.clear();
    const bool fixturesStale = std::exchange(m_fixturesStale, false);
    if (fixturesStale) {
        m_scene.decals.clear();
        m_scene.partTextures =
            usableTextures(m_document.pack().textures, m_scene.textures.pictures());
    }
    if (m_performer)
        m_performer->perform(m_scene, fixturesStale);
    else
        showLevel(fixturesStale);
    if (fixturesStale)
        layGround();
    return m_scene;
}

void Stage::layGround()
{
    Ground wanted = groundOf(m_scene, level().settings());
    wanted.isLined = isEditing() && !wanted.isPole;
    m_scene.linedGround = m_scene.ground = m_scene.textures.ground(wanted);
    if (wanted.isLined && !m_document.openGroup())
        m_scene.linedGround =
            m_scene.textures.linedGround(wanted, m_scene.board, level().bricks().lattice());
}

const Game& Stage::level()
{
    followMode();
    if (!m_level) {
        m_level = makeGame(m_document.pack(), shownLevel(), m_seed);
        m_level->skipAhead(m_ticks);
    }
    return *m_level;
}

std::vector<Handle> Stage::handles()
{
    if (!isEditing())
        return {};
    std::vector<Handle> handles = partHandles();
    if (m_previewShown) {
        const auto own = m_ui->previewHandles(level(), [this] { invalidate(); });
        handles.insert(handles.begin(), own.begin(), own.end());
    }
    return handles;
}

void Stage::setTime(double seconds)
{
    if (const int ticks = qRound(seconds * ticksPerSecond); std::exchange(m_ticks, ticks) == ticks)
        return;
    m_level.reset();
    invalidate();
    emit timeChanged();
}

void Stage::setPicker(std::optional<Picker> picker)
{
    if (!picker && !m_picker)
        return;
    if (picker)
        m_objects.startPlacing(std::nullopt);
    m_picker = std::move(picker);
    m_pickerPoint.reset();
    invalidate();
    emit pickerChanged();
}

void Stage::hoverPicker(std::optional<Vec2> point)
{
    if (std::exchange(m_pickerPoint, point) != point)
        invalidate();
}

void Stage::showPreview(bool shown)
{
    m_previewShown = shown;
    invalidate();
}

void Stage::setPainting(bool painting)
{
    if (std::exchange(m_painting, painting) && !painting)
        m_afterPainting.start();
}

void Stage::setPreviewBounces(int bounces)
{
    m_scene.options.previewBounces = bounces;
    invalidate();
}

void Stage::resetPreview()
{
    m_ui = makeGameUi(m_mode);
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

void Stage::chooseQuality(QualityChoice choice)
{
    m_scene.quality = choice;
    invalidate();
}

void Stage::setPerformer(Performer* performer)
{
    m_performer = performer;
    m_scene.options.editing = isEditing();
    setPicker({});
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

void Stage::startAfresh()
{
    m_mode = m_document.mode();
    m_presenter = makePresenter(m_mode);
    m_ui = makeGameUi(m_mode);
    setPicker({});
    setTime(0);
    m_objects.startPlacing(std::nullopt);
    m_level.reset();
    followCursor(1);
    dropLevel();
    emit levelSwitched();
}

void Stage::followMode()
{
    if (m_mode != m_document.mode())
        startAfresh();
}

void Stage::followCursor(double share)
{
    const Lattice& lattice = level().bricks().lattice();
    const Box brick = lattice.brickBox(m_document.cursor());
    Vec2 way = Vec2(brick.centre().x, brick.high.y) - m_followed;
    if (share < 1 && lattice.columns() > 0)
        way.x = std::remainder(way.x, lattice.pitch().x * lattice.columns());
    m_followed += way * share;
    if (share == 1 || length(way) < lattice.pitch().y / 500)
        m_following.stop();
}

void Stage::takePictures()
{
    m_scene.textures.use(m_document.pictures(), m_document.pack().background);
}

void Stage::showLevel(bool fixturesStale)
{
    const Game& game = level();
    if (fixturesStale) {
        m_presenter->setFixtures(m_scene, game);
        if (profileOf(m_mode).hasDropsAndObjects)
            addPaintedDrops(m_scene, game, m_document.level().drops, m_document.layer());
        for (Piece& piece : std::span(m_scene.fixtures)
                                .first(m_document.openGroup() ? m_scene.fixtures.size() : 0))
            piece.color = piece.decal < 0 ? piece.color : dimmed(piece.color, 0.35);
    }
    if (m_scene.projection)
        m_scene.projection->turnTo(m_followed);
    m_presenter->addActors(m_scene, game, 1);
    addGroupsDrops(m_scene, game, m_document.layer());
    if (m_scene.options.debug)
        m_presenter->addDebugOverlay(m_scene, game, {});
    m_ui->addGuides(m_scene, m_document.pack(), m_document.level());
    if (m_previewShown)
        addPreview(game);
    const SheetFrame frame = sheetFrame();
    frame.draw(m_scene, [&] {
        if (m_document.openGroup())
            addCellLines(m_scene, frame.lattice());
        addOutline(m_scene, frame.lattice(), m_document.selectedCells(), selectionColor, 1.1);
    });
    for (const Overlay& overlay : m_overlays)
        overlay(m_scene, game);
    if (m_picker && m_picker->preview && m_pickerPoint)
        m_picker->preview(m_scene, *m_pickerPoint);
    if (profileOf(m_mode).hasDropsAndObjects && !m_document.openGroup())
        showParts(game);
    if (m_scene.projection)
        underlayLines(m_scene);
}

void Stage::addPreview(const Game& game)
{
    const size_t before = m_scene.strokes.size();
    m_ui->addPreview(m_scene, game);
    if (!m_painting && !m_afterPainting.isActive())
        return;
    for (Stroke& stroke : std::span(m_scene.strokes).subspan(before))
        stroke.color = withAlpha(stroke.color, alphaOf(stroke.color) * previewWhilePainting);
}

void Stage::showParts(const Game& game)
{
    m_objects.addTo(m_scene);
    m_groups.addTo(m_scene, game);
    for (const Handle& handle : partHandles()) {
        if (handle.look != Handle::Look::None)
            addKnob(m_scene, handle);
    }
}

std::vector<Handle> Stage::partHandles()
{
    if (!profileOf(m_mode).hasDropsAndObjects || m_document.openGroup())
        return {};
    std::vector<Handle> handles = m_objects.handles();
    std::ranges::move(m_groups.handles(level()), std::back_inserter(handles));
    return handles;
}

Level Stage::shownLevel() const
{
    Level shown = m_document.level();
    // While one group is painted, the others are ghosts.
    for (int group = 0; m_document.openGroup() && group < std::ssize(shown.groups); ++group)
        shown.groups[group].shown = group == m_document.openGroup();
    if (m_ticks == 0)
        return shown;
    shown.triggers.clear();
    for (BrickGroup& group : shown.groups)
        group.moving = true;
    for (FieldObject& object : shown.objects)
        object.moving = true;
    return shown;
}

} // namespace carom
