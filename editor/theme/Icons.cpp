#include "editor/theme/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carom {
namespace {

QColor tintFor(QIcon::Mode mode, QIcon::State state)
{
    const QPalette palette = QGuiApplication::palette();
    if (mode == QIcon::Disabled)
        return palette.color(QPalette::Disabled, QPalette::WindowText);
    if (mode == QIcon::Selected)
        return palette.color(QPalette::HighlightedText);
    return palette.color(state == QIcon::On ? QPalette::Link : QPalette::WindowText);
}

class TintedSvg : public QIconEngine {
public:
    TintedSvg(QString name, QByteArray svg) : m_name(std::move(name)), m_svg(std::move(svg)) {}

    QIconEngine* clone() const override { return new TintedSvg(m_name, m_svg); }
    QString iconName() override { return m_name; }

    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize square = actualSize(size, mode, state);
        const QString tint = tintFor(mode, state).name();
        const QString key = QString("carom-icon %1 %2 %3").arg(m_name, tint).arg(square.width());
        QPixmap picture;
        if (square.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(square);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", tint.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const qreal scale = painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(rect.size() * scale, mode, state));
    }

private:
    QString m_name;
    QByteArray m_svg;
};

} // namespace

QIcon icon(const QString& name)
{
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no icon named \"%s\"", qPrintable(name));
        return {};
    }
    return QIcon(new TintedSvg(name, file.readAll()));
}

} // namespace carom
