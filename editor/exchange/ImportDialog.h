#pragma once

#include "core/formats/qt/Formats.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace carom {

class ProblemList;
class TokenTable;

/// Shows what was guessed of other projects' files, and lets the designer put it right.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `guess` is what the paths open as with no options.
    ImportDialog(std::vector<std::filesystem::path> paths, OpenedPack guess, QWidget* parent);

    OpenedPack& opened() { return m_opened; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addLayers(QFormLayout& form);
    void addReading(QFormLayout& form);
    void chooseEmptiness(const std::string& token, bool empty);
    /// With the options as they are now. If that fails, it says why and shows the last pack.
    void reopen();
    void showPack();
    void showPicture();

    std::vector<std::filesystem::path> m_paths;
    ImportOptions m_options;
    OpenedPack m_opened;
    QLabel* m_picture;
    QComboBox* m_levels;
    QLabel* m_summary;
    TokenTable* m_tokens;
    ProblemList* m_problems;
    QPushButton* m_accept = nullptr;
};

} // namespace carom
