#pragma once

#include <QFileDialog>
#include <optional>

class QMenu;
class QToolBar;

namespace carom {

class Document;
class ExportCommands;
class NoticeBar;
class RescueCommands;
struct Format;
struct OpenedPack;
struct Pack;

/// The File menu: opening and saving, with the questions and complaints that go with them.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, NoticeBar& notices, QWidget* window);

    void addTo(QMenu* menu, QToolBar* toolBar);

    /// Takes the place of the open pack without asking; says why if it cannot.
    bool open(const QString& path) { return openAll({path}); }
    /// Files or folders, as one pack.
    bool openAll(const QStringList& paths);
    /// Asks about unsaved work first. Every file that the designer picks or drops comes this way.
    void askAndOpen(const QStringList& paths);
    /// Asks about unsaved work, if there is any. False if the designer wants to go on with it.
    bool mayDiscard();
    /// Like `mayDiscard`, for a window that then closes.
    bool mayClose();
    /// Offers the work that an earlier run has left unsaved. False if there is none.
    bool offerRecovery();

    /// The file's name without its folder.
    QString documentName() const;

signals:
    /// `.runs` files, which go with the open pack and do not replace it.
    void testersGamesOpened(const QStringList& paths);

private:
    /// Like `mayDiscard`, and takes down what was said about the pack that goes.
    bool leavePack();
    /// `imported` is the file that it has come from, in `format`.
    void start(Pack pack, const QString& imported = {}, const Format* format = nullptr);
    void listNewPacks(QMenu* menu);
    void addImports(QMenu* menu);
    /// Asks about what takes a guess. Nothing if they cannot be read, or the designer cancels.
    std::optional<OpenedPack> read(const QStringList& names);
    void importLevels(const QStringList& paths);
    void listShippedPacks(QMenu* menu);
    void openWindow();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    QStringList chooseFiles(const QString& title, QFileDialog::FileMode mode);

    Document& m_document;
    NoticeBar& m_notices;
    QWidget* m_window;
    RescueCommands* m_rescue;
    ExportCommands* m_exports;
    QString m_importedName;
};

} // namespace carom
