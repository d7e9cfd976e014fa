#pragma once

#include "editor/grid/FlatView.h"

namespace carom {

class Toolbox;

/// The 2D view with the lines of the grid.
class GridView : public FlatView {
    Q_OBJECT

public:
    explicit GridView(Toolbox& tools, QWidget* parent = nullptr);

protected:
    void paintGround(QPainter& painter) override;
    void paintOverFixtures(QPainter& painter) override;
    void pinchStarted() override;

private:
    Toolbox& m_tools;
};

} // namespace carom
