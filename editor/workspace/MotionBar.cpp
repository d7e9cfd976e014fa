#include "editor/workspace/MotionBar.h"

#include "core/level/GameProfile.h"
#include "editor/common/Texts.h"
#include "editor/stage/Stage.h"
#include "editor/theme/Icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QSlider>
#include <QToolButton>

namespace carom {
namespace {

/// Long enough for the slowest part to come round; 0 if nothing moves.
double secondsOfMotion(const Pack& pack, const Level& level)
{
    double longest = 0;
    for (const BrickGroup& group : groupsInPlay(pack, level)) {
        const double trips = group.repeat == PathRepeat::BackAndForth ? 2 : 1;
        longest = std::max({longest, trips * GroupTrack(group).tripSeconds(),
                            group.spin == 0 ? 0 : 360 / std::abs(group.spin)});
    }
    for (const FieldObject& object : level.objects) {
        const std::vector<Vec2> route = routeOf(object, true);
        double way = 0;
        for (size_t leg = 1; leg < route.size(); ++leg)
            way += distance(route[leg - 1], route[leg]);
        longest = std::max(longest, object.speed > 0 ? way / object.speed : 0);
    }
    const bool inPlay = profileOf(pack.settingsOf(level).mode).hasDropsAndObjects;
    return longest > 0 && inPlay ? std::clamp(longest, 1.0, 600.0) : 0;
}

} // namespace

MotionBar::MotionBar(Stage& stage, QWidget* parent)
    : QWidget(parent), m_stage(stage), m_run(new QToolButton),
      m_slider(new QSlider(Qt::Horizontal)), m_time(new QLabel), m_mode(new QLabel),
      m_done(new QToolButton)
{
    m_run->setObjectName("motion.run");
    m_run->setCheckable(true);
    m_run->setAutoRaise(true);
    m_run->setIcon(icon("run-forward"));
    m_run->setAccessibleName(tr("Show the motion"));
    m_run->setToolTip(tr("Show the motion, as if everything started at once"));
    m_slider->setObjectName("motion.time");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setSingleStep(ticksPerSecond / 10);
    m_slider->setPageStep(ticksPerSecond);
    m_time->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 s").arg("888.8")));
    m_mode->setObjectName("motion.mode");
    m_mode->setTextFormat(Qt::PlainText);
    m_mode->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_done->setObjectName("motion.done");
    m_done->setText(tr("Done"));
    setFixedHeight(std::max(m_run->sizeHint().height(), m_done->sizeHint().height()) + 4);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(m_run);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_time);
    layout->addWidget(m_mode, 1);
    layout->addWidget(m_done);

    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        const double whole = double(m_slider->maximum()) / ticksPerSecond;
        m_stage.setTime(std::fmod(m_startTime + double(m_sinceStart.elapsed()) / 1000, whole));
    });
    connect(m_run, &QToolButton::toggled, this, &MotionBar::run);
    connect(m_slider, &QSlider::valueChanged, this, [this](int ticks) {
        m_run->setChecked(false);
        m_stage.setTime(double(ticks) / ticksPerSecond);
    });
    connect(m_done, &QToolButton::clicked, this, [this] {
        if (m_stage.picker())
            m_stage.setPicker({});
        else
            m_stage.document().setOpenGroup({});
    });
    connect(&stage, &Stage::timeChanged, this, &MotionBar::showTime);
    connect(&stage, &Stage::pickerChanged, this, &MotionBar::refresh);
    connect(&stage, &Stage::levelSwitched, this, [this] { m_run->setChecked(false); });
    connect(&stage, &Stage::changed, this, [this] {
        setEnabled(m_stage.isEditing());
        m_run->setChecked(m_run->isChecked() && isEnabled());
    });
    for (const auto signal : {&Document::changed, &Document::openGroupChanged})
        connect(&stage.document(), signal, this, &MotionBar::refresh);
    refresh();
}

void MotionBar::refresh()
{
    const Document& document = m_stage.document();
    const double seconds = secondsOfMotion(document.pack(), document.level());
    const QString mode = modeText();
    const bool timed =
        mode.isEmpty() && (seconds > 0 || !groupsInPlay(document.pack(), document.level()).empty());
    m_mode->setText(mode);
    m_mode->setToolTip(asRichText(mode));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_run, m_slider, m_time}) {
        widget->setVisible(timed);
        widget->setEnabled(seconds > 0);
    }
    m_mode->setVisible(!mode.isEmpty());
    m_done->setVisible(!mode.isEmpty());
    setHidden(!timed && mode.isEmpty());

    m_run->setChecked(m_run->isChecked() && timed && seconds > 0);
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(qRound(seconds * ticksPerSecond));
    m_stage.setTime(std::min(m_stage.time(), seconds));
    showTime();
}

void MotionBar::showTime()
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(m_stage.time() * ticksPerSecond));
    m_time->setText(tr("%1 s").arg(QLocale().toString(m_stage.time(), 'f', 1)));
}

void MotionBar::run(bool running)
{
    m_run->setIcon(icon(running ? "pause" : "run-forward"));
    m_startTime = m_stage.time();
    m_sinceStart.start();
    running ? m_frames.start() : m_frames.stop();
}

QString MotionBar::modeText() const
{
    if (const Picker* picker = m_stage.picker())
        return picker->hint;
    const Document& document = m_stage.document();
    if (!document.openGroup())
        return {};
    return tr("Painting inside “%1”. Esc, or a double click beside it, goes back.")
        .arg(QString::fromStdString(document.level().groups[*document.openGroup()].id));
}

} // namespace carom
