#pragma once

#include "core/lab/Runner.h"
#include "core/lab/Runs.h"
#include "editor/common/Worker.h"
#include "editor/panels/playtest/LevelRates.h"

#include <array>
#include <deque>

namespace carom {

class Document;

/// Plays the current level behind the window after each edit, and rests when it is done.
class Lab : public QObject {
    Q_OBJECT

public:
    /// As many as `standardSkills`.
    static constexpr int standardCount = 3;
    /// The last that the pack has saved play beside those.
    static constexpr int mostPlayers = standardCount + 3;
    static constexpr int gamesForCurve = 200;

    /// One state of a level, and how it has played so far.
    struct Variant {
        Trial trial;
        std::array<Results, mostPlayers> results;
    };
    struct Options {
        std::array<Skill, standardCount> skills;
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
    /// The pinned variant, or else the previous one, on the seeds that the current one has played.
    /// Nothing until it has played them all, so that a rate and its change always agree.
    std::optional<std::span<const GameRecord>> gamesToCompare(int player) const;
    /// Whether it has nothing that could be won.
    bool isSandbox() const { return m_sandbox; }

    /// The one whom charts, maps and tuning are about.
    int player() const { return m_player; }
    void setPlayer(int player);
    const Results& results() const { return m_current.results[m_player]; }
    int playerCount() const { return standardCount + int(m_saved.size()); }
    Contestant contestant(int player) const;
    QString nameOf(int player) const;
    /// The current level, for the chosen player.
    Trial trial() const { return trialFor(m_current.trial, m_player); }

    const Options& options() const { return m_options; }
    /// They are remembered.
    void setOptions(const Options& options);

    /// Of the chosen player.
    const LevelRates& levelRates() const { return m_rates; }
    /// Through the whole pack; nothing while it is not known.
    const std::optional<RunSummary>& runs() const { return m_runs; }

    /// Each is played only while someone looks.
    enum class View { Level, LevelList, RateCurve, Runs, Testers };
    void setWanted(View view, bool wanted);
    /// During Play.
    void setResting(bool resting);
    bool isResting() const { return m_resting; }
    bool isBusy() const { return m_busy; }

signals:
    void changed();
    void restChanged();

private:
    struct Job {
        Variant current;
        std::optional<Variant> other; ///< That it is compared with, unless that is done.
        std::vector<Contestant> players;
        int games;
    };

    Trial trialFor(Trial trial, int player) const;
    void forgetResults();
    void followPack();
    void followDocument();
    void resume();
    bool isWanted(View view) const { return m_wanted[size_t(view)]; }
    void shareRates();
    void keep(Variant variant);
    /// With what is known of it.
    Variant recall(Trial trial);
    // On the worker's thread, with copies.
    void refine(Job& job, int most, const Worker::Link& link);
    void playLevels(LevelRates::Work work, const Worker::Link& link);
    void playPack(RunTrial trial, const Worker::Link& link);

    Document& m_document;
    Options m_options;
    std::vector<SavedPlayer> m_saved;
    int m_player = 1;
    Variant m_current;
    std::optional<Variant> m_previous;
    std::optional<Variant> m_pinned;
    bool m_sandbox = false;
    int m_step = -1;            ///< The undo step of the last edit, all of which counts as one.
    std::deque<Variant> m_kept; ///< Those that were current before, the latest first.
    LevelRates m_rates;
    RunTrial m_runTrial;
    std::optional<RunSummary> m_runs;
    std::array<bool, 5> m_wanted{};
    bool m_resting = false;
    bool m_busy = false;
    Worker m_worker;
};

} // namespace carom
