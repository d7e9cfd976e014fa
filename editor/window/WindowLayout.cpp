#include "editor/window/WindowLayout.h"

#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QSplitter>

namespace carom {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/layout";
constexpr auto splitKey = "window/split";

} // namespace

WindowLayout::WindowLayout(QMainWindow& window)
    : QObject(&window), m_window(window),
      m_splitter(window.centralWidget()->findChild<QSplitter*>()),
      m_standardSplit(m_splitter->saveState())
{
    // Docks have sizes worth keeping only once they are laid out.
    window.resize(1280, 720);
    window.layout()->activate();
    m_standardDocks = window.saveState();

    const QSettings settings;
    window.restoreGeometry(settings.value(geometryKey).toByteArray());
    window.restoreState(settings.value(docksKey).toByteArray());
    m_splitter->restoreState(settings.value(splitKey).toByteArray());
}

void WindowLayout::remember() const
{
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(docksKey, m_window.saveState());
    settings.setValue(splitKey, m_splitter->saveState());
}

void WindowLayout::reset() const
{
    m_window.restoreState(m_standardDocks);
    m_splitter->restoreState(m_standardSplit);
}

} // namespace carom
