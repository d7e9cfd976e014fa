#pragma once

#include "editor/scene/ObjectEditor.h"
#include "editor/scene/Preview.h"

#include <QObject>

namespace carom {

class Document;

/// Something that takes the level's place on the stage, as a game in Play does.
class Performer {
public:
    virtual ~Performer() = default;
    /// Brings the scene up to date. Its actors, strokes and cards have been cleared; its fixtures
    /// are someone else's if `first` is set.
    virtual void perform(Scene& scene, bool first) = 0;
};

/// What both views show: the document's level with the trajectory preview, or a performer.
class Stage : public QObject {
    Q_OBJECT

public:
    explicit Stage(Document& document, QObject* parent = nullptr);

    /// Made when it is asked for, so that many changes between two frames cost one.
    const Scene& scene();
    /// The document's level as a game that has not begun.
    const Breakout& level();
    std::vector<Handle> handles();
    Document& document() const { return m_document; }
    ObjectEditor& objects() { return m_objects; }

    const Preview& preview() const { return m_preview; }
    void showPreview(bool shown);
    void setPreviewBounces(int bounces);
    void resetPreview();
    /// The seed that the preview's bold path is drawn under.
    void setSeed(uint64_t seed);

    /// Leaves out particles, trails and whatever else moves only for show.
    void setReducedMotion(bool reduced);
    void showDebugOverlay(bool shown);

    /// Null hands the stage back to the level.
    void setPerformer(Performer* performer);
    bool isEditing() const { return m_performer == nullptr; }
    /// Says that the scene is out of date.
    void invalidate();

signals:
    void changed();
    /// Another level is shown, which the views should frame.
    void levelSwitched();
    /// A picture that the pack names cannot be used.
    void warned(const carom::Problem& warning);

private:
    void dropLevel();
    void loadTextures();
    void showLevel(bool fixturesStale);

    Document& m_document;
    std::optional<Breakout> m_level;
    uint64_t m_seed = 1;
    ObjectEditor m_objects;
    Preview m_preview;
    bool m_previewShown = true;
    Performer* m_performer = nullptr;
    Scene m_scene;
    bool m_stale = true;
    bool m_fixturesStale = true;
};

} // namespace carom
