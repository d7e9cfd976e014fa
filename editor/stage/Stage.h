#pragma once

#include "core/scene/Presenter.h"
#include "editor/art/ViewScene.h"
#include "editor/document/Document.h"
#include "editor/games/GameUi.h"
#include "editor/handles/GroupEditor.h"
#include "editor/handles/ObjectEditor.h"
#include "editor/stage/SheetFrame.h"

#include <QObject>
#include <QTimer>

namespace carom {

/// Something that takes the level's place on the stage, as a game in Play does.
class Performer {
public:
    virtual ~Performer() = default;
    /// Brings the scene up to date. Its actors, strokes and panels have been cleared; its fixtures
    /// are someone else's if `first` is set.
    virtual void perform(ViewScene& scene, bool first) = 0;
};

/// What both views show: the document's level with the trajectory preview, or a performer.
class Stage : public QObject {
    Q_OBJECT

public:
    explicit Stage(Document& document, QObject* parent = nullptr);

    /// Made when it is asked for, so that many changes between two frames cost one.
    const ViewScene& scene();
    /// The document's level as a game that has not begun, with what moves where it is at `time`.
    const Game& level();
    std::vector<Handle> handles();
    Document& document() const { return m_document; }
    ObjectEditor& objects() { return m_objects; }
    const GroupEditor& groups() const { return m_groups; }
    /// Good until anything changes.
    SheetFrame sheetFrame() { return {level(), m_document.openGroup()}; }

    /// In seconds. After 0 everything runs from the start, also what waits for a trigger.
    double time() const { return double(m_ticks) / ticksPerSecond; }
    void setTime(double seconds);

    /// Null unless the next click is for one.
    const Picker* picker() const { return m_picker ? &*m_picker : nullptr; }
    void setPicker(std::optional<Picker> picker);
    /// Where the pointer is, for the picker's preview.
    void hoverPicker(std::optional<Vec2> point);

    BallStart previewStart() { return m_ui->previewStart(level()); }
    int previewBounces() const { return m_scene.options.previewBounces; }
    void showPreview(bool shown);
    /// The preview steps back while a tool is in use, and for a moment after.
    void setPainting(bool painting);
    void setPreviewBounces(int bounces);
    void resetPreview();
    /// The seed that the preview's bold path is drawn under.
    void setSeed(uint64_t seed);

    /// Meanwhile a tower does not turn to the cursor.
    void holdView(bool held) { m_viewHeld = held; }
    /// Adds to every scene of the level being edited. It has to last as long as the stage is shown.
    using Overlay = std::function<void(Scene&, const Game& level)>;
    void addOverlay(Overlay overlay) { m_overlays.push_back(std::move(overlay)); }

    /// Leaves out particles, trails and whatever else moves only for show.
    void setReducedMotion(bool reduced);
    void showDebugOverlay(bool shown);
    void chooseQuality(QualityChoice choice);
    /// From the next scene on.
    void thinParticles(double share) { m_scene.options.particleShare = share; }

    /// Null hands the stage back to the level.
    void setPerformer(Performer* performer);
    bool isEditing() const { return m_performer == nullptr; }
    /// Says that the scene is out of date.
    void invalidate();

signals:
    void changed();
    void timeChanged();
    void pickerChanged();
    /// Another level is shown, which the views should frame.
    void levelSwitched();
    /// A picture that the pack names cannot be used.
    void warned(const carom::Problem& warning);

private:
    void dropLevel();
    void startAfresh();
    void followMode();
    void followCursor(double share);
    void takePictures();
    void showLevel(bool fixturesStale);
    void addPreview(const Game& game);
    void layGround();
    void showParts(const Game& game);
    std::vector<Handle> partHandles();
    Level shownLevel() const;

    Document& m_document;
    std::unique_ptr<Game> m_level;
    GameMode m_mode;
    std::unique_ptr<Presenter> m_presenter;
    std::unique_ptr<GameUi> m_ui;
    uint64_t m_seed = 1;
    ObjectEditor m_objects;
    GroupEditor m_groups;
    int m_ticks = 0;
    std::optional<Picker> m_picker;
    std::optional<Vec2> m_pickerPoint;
    std::vector<Overlay> m_overlays;
    Vec2 m_followed{}; ///< The point of a tower that faces the camera.
    QTimer m_afterPainting;
    bool m_painting = false;
    QTimer m_following;
    bool m_viewHeld = false;
    bool m_previewShown = true;
    Performer* m_performer = nullptr;
    ViewScene m_scene;
    bool m_stale = true;
    bool m_fixturesStale = true;
};

} // namespace carom
