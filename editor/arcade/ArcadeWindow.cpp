#include "editor/arcade/ArcadeWindow.h"

#include "editor/grid/FlatView.h"
#include "editor/theme/Icons.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/ScreenFit.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QEvent>
#include <QSettings>
#include <QShortcut>
#include <QWindow>

namespace carom {
namespace {

constexpr auto geometryKey = "arcade/geometry";

/// The 2D view with nothing of the editor's in it.
class PlainView : public FlatView {
public:
    using FlatView::FlatView;

protected:
    void paintGround(QPainter& /*painter*/) override {}
    void paintOverFixtures(QPainter& /*painter*/) override {}
    void pinchStarted() override {}
};

} // namespace

ArcadeWindow::ArcadeWindow(Pack pack, const QString& path, GlSupport gl)
{
    // Later, since the stage meets the pack before there is a game to tell.
    connect(
        &m_stage, &Stage::warned, this, [this](const Problem& problem) { m_arcade->warn(problem); },
        Qt::QueuedConnection);
    m_document.reset(std::move(pack), path);
    FieldView& view = makeView(gl);
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(m_view.get());
    setMinimumSize(480, 360);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resizeWithinScreen(*this, {1280, 720});
    m_arcade = std::make_unique<Arcade>(m_document, m_stage, view, *this);

    setWindowIcon(icon("carom"));
    // Qt takes a single "[*]" for the place of an asterisk.
    setWindowTitle(m_arcade->packTitle().replace("[*]", "[*][*]"));
    const auto bind = [this](QKeyCombination keys, auto run) {
        (new QShortcut(keys, this, run))->setAutoRepeat(false);
    };
    bind(Qt::Key_F11, [this] { m_arcade->toggleFullScreen(); });
    bind(Qt::CTRL | Qt::Key_M, [this] { m_arcade->toggleMute(); });
    bind(Qt::CTRL | Qt::Key_Q, [this] { QTimer::singleShot(0, this, &QWidget::close); });
}

ArcadeWindow::~ArcadeWindow()
{
    m_arcade->endRun();
    m_stage.setPerformer(nullptr);
    m_arcade.reset();
}

FieldView& ArcadeWindow::makeView(GlSupport gl)
{
    const auto keep = [this](auto* view) -> FieldView& {
        m_view.reset(view);
        return *view;
    };
    if (gl == GlSupport::None)
        return keep(new PlainView(m_stage));
    return keep(new Viewport(m_stage, gl));
}

bool ArcadeWindow::event(QEvent* event)
{
    // The 3D view is a window, which does not always get the focus along with this one.
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return QWidget::event(event);
    if (const auto* viewport = qobject_cast<Viewport*>(m_view.get()))
        QCoreApplication::sendEvent(viewport->surface(), event);
    return true;
}

void ArcadeWindow::changeEvent(QEvent* event)
{
    if (m_arcade && event->type() == QEvent::ActivationChange)
        m_arcade->setWindowActive(isActiveWindow());
    else if (m_arcade && event->type() == QEvent::WindowStateChange)
        m_arcade->refresh();
    QWidget::changeEvent(event);
}

void ArcadeWindow::closeEvent(QCloseEvent* event)
{
    if (!m_arcade->mayLeave()) {
        event->ignore();
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    emit closed();
}

} // namespace carom
