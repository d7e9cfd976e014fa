#include "editor/play/TimelinePanel.h"

#include "core/formats/files/ReplayFile.h"
#include "core/formats/qt/SaveFile.h"
#include "core/scene/Looks.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/play/PlayController.h"
#include "editor/widgets/MarkedSlider.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace carom {
namespace {

using Moment = Recording::Moment;
using Run = PlayController::Run;

QString secondsOf(int64_t ticks)
{
    return QLocale().toString(double(ticks) / ticksPerSecond, 'f', 2);
}

MarkedSlider::Mark markOf(const Moment& moment, const Game& game)
{
    const int at = int(moment.tick);
    switch (moment.kind) {
    case Moment::Kind::LifeLost:
        return {at, TimelinePanel::tr("A life is lost"), badColor,
                QPolygon({{-4, -4}, {4, -4}, {4, 4}, {-4, 4}})};
    case Moment::Kind::Catch:
        return {at,
                TimelinePanel::tr("%1 is caught").arg(nameOf(game.powerUps()[moment.number - 1])),
                goodColor, QPolygon({{0, -5}, {5, 0}, {0, 5}, {-5, 0}})};
    case Moment::Kind::Tuning:
        return {at, TimelinePanel::tr("A setting is changed"), spreadColor,
                QPolygon({{-1, -5}, {1, -5}, {1, 5}, {-1, 5}})};
    case Moment::Kind::Trigger: break;
    }
    return {at, TimelinePanel::tr("Trigger %1 fires").arg(moment.number), triggerColor,
            QPolygon({{-4, -4}, {4, -4}, {0, 4}})};
}

QToolButton* buttonFor(QAction* action, bool withText)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return button;
}

} // namespace

TimelinePanel::TimelinePanel(PlayController& play, QWidget* parent)
    : QWidget(parent), m_play(play), m_slider(new MarkedSlider), m_time(new QLabel)
{
    setAccessibleName(tr("Timeline"));
    makeActions();
    m_slider->setObjectName("timeline.time");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setPageStep(ticksPerSecond);
    connect(m_slider, &QSlider::valueChanged, this, [this](int tick) { m_play.seek(tick); });
    m_time->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("%1 of %2 s").arg("888.88", "888.88")));
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : std::as_const(m_transport))
        buttons->addWidget(buttonFor(action, action == m_transport.back()));
    buttons->addSpacing(8);
    buttons->addWidget(makeSpeeds());
    buttons->addStretch();
    for (QAction* action : {m_open, m_save})
        buttons->addWidget(buttonFor(action, false));
    auto* line = new QHBoxLayout;
    line->addWidget(m_slider, 1);
    line->addWidget(m_time);
    auto* hint = new QLabel(
        tr("Every Play is recorded. Drag to any moment and play on from there. While it is paused, a changed setting draws the ball's new way beside the old one.") +
        '\n' + tr("Marks: ■ a lost life, ◆ a caught drop, ▼ a trigger, ▮ a changed setting."));
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignTop);
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->addLayout(buttons);
    layout->addLayout(line);
    layout->addWidget(hint, 1);

    connect(&play, &PlayController::moved, this, &TimelinePanel::refresh);
    connect(&play, &PlayController::stateChanged, this, [this] {
        refresh();
        if (m_play.game() && m_play.running() != Run::Live)
            emit wanted();
    });
    refresh();
}

void TimelinePanel::addTo(QMenu* menu) const
{
    menu->addActions(m_transport);
    menu->addSeparator();
    menu->addActions({m_open, m_save});
}

void TimelinePanel::openReplay(const QString& path)
{
    const Result<Replay> replay = loadReplay(path.toStdString());
    if (!replay)
        emit warned(translated(replay.error()));
    else
        watch(*replay);
}

void TimelinePanel::watch(const Replay& replay)
{
    emit wanted();
    if (const auto tick = m_play.open(replay))
        emit warned(
            tr("This replay diverges: by %1 s the game is no longer the one that was recorded.")
                .arg(secondsOf(*tick)));
}

void TimelinePanel::makeActions()
{
    const auto stepper = [this](int ticks) {
        return [this, ticks] { m_play.seek(m_play.recording()->game().tick() + ticks); };
    };
    const auto runner = [this](Run how) {
        return [this, how](bool on) { on ? m_play.run(how) : m_play.setPaused(true); };
    };
    m_backward = makeAction(this,
                            {"timeline.backward", tr("Run &Backward"),
                             tr("Run the recording backward"), "run-backward"},
                            runner(Run::Backward));
    m_forward = makeAction(
        this,
        {"timeline.forward", tr("Run &Forward"), tr("Run the recording forward"), "run-forward"},
        runner(Run::Forward));
    for (QAction* action : {m_backward, m_forward})
        action->setCheckable(true);
    m_transport = {
        makeAction(this,
                   {"timeline.previousMark", tr("Pre&vious Mark"),
                    tr("Go back to the last lost life, catch, trigger or changed setting"),
                    "mark-back", Qt::CTRL | Qt::Key_Comma},
                   [this] { jump(-1); }),
        makeAction(this,
                   {"timeline.back", tr("One Tick Bac&k"), tr("Go one tick back"), "restart",
                    Qt::SHIFT | Qt::Key_F7},
                   stepper(-1)),
        m_backward,
        m_forward,
        makeAction(
            this,
            {"timeline.ahead", tr("One Tick &Ahead"), tr("Go one recorded tick ahead"), "step"},
            stepper(1)),
        makeAction(this,
                   {"timeline.nextMark", tr("&Next Mark"),
                    tr("Go on to the next lost life, catch, trigger or changed setting"),
                    "mark-ahead", Qt::CTRL | Qt::Key_Period},
                   [this] { jump(1); }),
        makeAction(this,
                   {"timeline.takeOver", tr("&Play On"),
                    tr("Play on from this moment, in place of what was recorded"), "play-here"},
                   [this] { m_play.run(Run::Live); })};
    m_open = makeAction(
        this, {"timeline.open", tr("&Open Replay…"), tr("Watch a saved game"), "open"}, [this] {
            const QString path = QFileDialog::getOpenFileName(this, tr("Open Replay"), {},
                                                              tr("Carom replays (*.replay)") +
                                                                  ";;" + tr("All files (*)"));
            if (!path.isEmpty())
                openReplay(path);
        });
    m_save = makeAction(
        this, {"timeline.save", tr("&Save Replay…"), tr("Save this game with its level"), "save"},
        [this] { save(); });
}

void TimelinePanel::jump(int direction)
{
    const Recording& recording = *m_play.recording();
    const int64_t now = recording.game().tick();
    // A drag of a slider changes a setting in every frame, and is one stop.
    const auto continuesADrag = [&](const Moment& moment) {
        constexpr int pause = ticksPerSecond / 2;
        return moment.kind == Moment::Kind::Tuning &&
               std::ranges::any_of(recording.moments(), [&](const Moment& other) {
                   return other.kind == moment.kind && other.tick < moment.tick &&
                          moment.tick - other.tick < pause;
               });
    };
    int64_t nearest = direction > 0 ? recording.length() : 0;
    for (const Moment& moment : recording.moments()) {
        if ((moment.tick - now) * direction > 0 && (nearest - moment.tick) * direction > 0 &&
            !continuesADrag(moment))
            nearest = moment.tick;
    }
    m_play.seek(nearest);
    emit wanted();
}

QWidget* TimelinePanel::makeSpeeds()
{
    auto* speeds = new QComboBox;
    speeds->setObjectName("timeline.speed");
    speeds->setAccessibleName(tr("Speed"));
    speeds->setToolTip(tr("How fast the game runs, in Play too"));
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speeds->addItem(QLocale().toString(speed) + "×", speed);
    speeds->setCurrentIndex(speeds->findData(1.0));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [this, speeds] { m_play.setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

void TimelinePanel::save()
{
    const Replay replay = m_play.recording()->replay();
    QFileDialog dialog(this, tr("Save Replay"), {}, tr("Carom replays (*.replay)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("replay");
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const auto saved = saveReplay(dialog.selectedFiles().value(0), replay); !saved)
        emit warned(translated(saved.error()));
}

void TimelinePanel::refresh()
{
    const Recording* recording = m_play.recording();
    for (QAction* action : m_transport + QList{m_save})
        action->setEnabled(recording != nullptr);
    const bool moving = m_play.game() && !m_play.isPaused();
    m_backward->setChecked(moving && m_play.running() == Run::Backward);
    m_forward->setChecked(moving && m_play.running() == Run::Forward && !recording->atEnd());
    const QSignalBlocker quiet(m_slider);
    m_slider->setEnabled(recording != nullptr);
    m_slider->setRange(0, recording ? int(recording->length()) : 0);
    m_slider->setValue(recording ? int(recording->game().tick()) : 0);
    const auto moments = recording ? recording->moments() : std::span<const Moment>();
    if (!std::ranges::equal(moments, m_marked)) {
        m_marked.assign(moments.begin(), moments.end());
        std::vector<MarkedSlider::Mark> marks;
        marks.reserve(moments.size());
        for (const Moment& moment : moments)
            marks.push_back(markOf(moment, recording->game()));
        m_slider->setMarks(std::move(marks));
    }
    m_time->setText(
        tr("%1 of %2 s").arg(secondsOf(m_slider->value()), secondsOf(m_slider->maximum())));
}

} // namespace carom
