#pragma once

#include "core/scene/qt/FlatProjection.h"
#include "editor/handles/FieldView.h"

#include <QWidget>

namespace carom {

class Stage;

/// Shows the stage in 2D, with zoom and pan by mouse, touchpad and touch.
class FlatView : public QWidget, public FieldView {
    Q_OBJECT

public:
    explicit FlatView(Stage& stage, QWidget* parent = nullptr);

    /// Off while another view shows the game, so that its messages do not stand twice.
    void showPanels(bool shown) { m_cardsShown = shown; }

    Vec2 fieldPoint(QPointF pixel, double /*fallbackY*/) const override;
    std::vector<Vec2> pointsUnder(QPointF pixel, double /*depth*/) const override
    {
        return {map().toField(pixel)};
    }
    QPointF pixelOf(Vec2 point) const override { return map().toView(point); }
    QPointF fromScreen(QPointF position) const override { return mapFromGlobal(position); }
    void addInputFilter(QObject* filter) override { installEventFilter(filter); }
    void setPointerShape(Qt::CursorShape shape) override { setCursor(shape); }
    void takeFocus() override { setFocus(); }
    void frameLevel() override;
    void zoomBy(double factor) override { zoomAbout(QRectF(rect()).center(), factor); }

    QSize sizeHint() const override { return {400, 400}; }
    QSize minimumSizeHint() const override { return {160, 160}; }

signals:
    void frameDrawn();

protected:
    Stage& stage() const { return m_stage; }
    FlatProjection map() const;
    void bringIntoView(const Box& box);

    /// Between the board and the bricks. It is kept for as long as they are.
    virtual void paintGround(QPainter& painter) = 0;
    virtual void paintOverFixtures(QPainter& painter) = 0;
    /// Two fingers have begun to pan or zoom, so what the first did by itself was not meant.
    virtual void pinchStarted() = 0;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void zoomAbout(QPointF pixel, double factor);
    void panBy(QPointF pixels);
    void refreshFixtures();
    /// Calls `paint` with the map, and for a tower with those of the rounds on both sides too.
    void forEachRound(QPainter& painter,
                      const std::function<void(const FlatProjection&)>& paint) const;

    Stage& m_stage;
    std::optional<FlatProjection>
        m_chosenMap; ///< Until the designer zooms or pans, the level is fitted.
    QPointF m_lastPointer;
    bool m_cardsShown = true;

    QImage m_fixtures;
    FlatProjection m_fixturesMap;
    int m_fixturesVersion = -1;
};

} // namespace carom
