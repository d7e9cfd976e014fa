#pragma once

#include "editor/arcade/Arcade.h"
#include "editor/document/Document.h"
#include "editor/viewport/GlSupport.h"

#include <QWidget>

namespace carom {

/// A pack as a game, in a window that holds only the view: the 3D one, or without OpenGL the 2D.
class ArcadeWindow : public QWidget {
    Q_OBJECT

public:
    /// The pack's music and pictures are found from `path`, which may be empty.
    ArcadeWindow(Pack pack, const QString& path, GlSupport gl = probeGl());
    ~ArcadeWindow() override;

    Arcade& arcade() const { return *m_arcade; }
    Stage& stage() { return m_stage; }
    QWidget& view() const { return *m_view; }

signals:
    void closed();

protected:
    bool event(QEvent* event) override;
    /// Tab is for the menus.
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    FieldView& makeView(GlSupport gl);

    Document m_document;
    Stage m_stage{m_document};
    std::unique_ptr<QWidget> m_view;
    std::unique_ptr<Arcade> m_arcade;
};

} // namespace carom
