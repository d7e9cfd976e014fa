#pragma once

#include "core/lab/Runner.h"
#include "editor/common/Worker.h"

#include <array>

namespace carom {

class Document;

/// Plays the current level behind the window after each edit, and rests when it is done.
class Lab : public QObject {
    Q_OBJECT

public:
    /// As many as `standardSkills`.
    static constexpr int playerCount = 3;
    static constexpr int gamesForCurve = 200;

    /// One state of a level, and how it has played so far.
    struct Variant {
        Trial trial;
        std::array<Results, playerCount> results;
    };
    struct Options {
        std::array<Skill, playerCount> skills;
        int games = 1000;

        static Options standard();
        bool operator==(const Options&) const = default;
    };

    explicit Lab(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    const Variant& current() const { return m_current; }
    /// The same level before the last edit.
    const std::optional<Variant>& previous() const { return m_previous; }
    const std::optional<Variant>& pinned() const { return m_pinned; }
    void setPinned(bool pinned);
    /// Whether it has nothing that could be won.
    bool isSandbox() const { return m_sandbox; }

    /// The one whom charts, maps and tuning are about.
    int player() const { return m_player; }
    void setPlayer(int player);
    const Results& results() const { return m_current.results[m_player]; }
    Contestant contestant(int player) const;
    /// The current level, for the chosen player.
    Trial trial() const { return trialFor(m_current.trial, m_player); }

    const Options& options() const { return m_options; }
    /// They are remembered.
    void setOptions(const Options& options);

    /// One for each level; with no games while it is not known, and for a sandbox.
    std::vector<Summary> curve() const;
    /// The other levels are played only while someone looks.
    void wantCurve(bool wanted);

    /// For as long as any reason to rest holds, it plays nothing.
    enum class Rest { Playing, Hidden, Tuning };
    void setResting(Rest reason, bool resting);
    bool isResting(Rest reason) const { return m_resting[size_t(reason)]; }
    bool isBusy() const { return m_busy; }

signals:
    void changed();
    /// The level, the player or the options are others, so that what was found elsewhere is stale.
    void subjectChanged();
    void restChanged();

private:
    using Curve = std::vector<std::pair<Trial, std::optional<Summary>>>;
    struct Job {
        Variant variant;
        bool pinned;
        std::array<Trial, playerCount> trials;
    };

    Trial trialFor(Trial trial, int player) const;
    void followPack();
    void followDocument();
    void resume();
    Job jobFor(const Variant& variant, bool pinned) const;
    // On the worker's thread, with copies.
    void refine(Job& job, int most, const Worker::Link& link);
    void playCurve(const Curve& curve, const Worker::Link& link);

    Document& m_document;
    Options m_options;
    int m_player = 1;
    Variant m_current;
    std::optional<Variant> m_previous;
    std::optional<Variant> m_pinned;
    bool m_sandbox = false;
    int m_step = -1; ///< The undo step of the last edit, all of which counts as one.
    bool m_curveWanted = false;
    Curve m_curve;
    std::array<bool, 3> m_resting{};
    bool m_busy = false;
    Worker m_worker;
};

} // namespace carom
