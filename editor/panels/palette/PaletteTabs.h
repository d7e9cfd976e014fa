#pragma once

#include <QTabWidget>

namespace carom {

class Document;
class PalettePanel;

/// Both palettes. The tab in front is the layer that the grid's tools work on.
class PaletteTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit PaletteTabs(Document& document, QWidget* parent = nullptr);

    QList<PalettePanel*> palettes() const { return m_palettes; }

private:
    QList<PalettePanel*> m_palettes;
};

} // namespace carom
