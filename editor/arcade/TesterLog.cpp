#include "editor/arcade/TesterLog.h"

#include "core/formats/qt/SaveFile.h"
#include "core/formats/qt/runs/RunsFile.h"
#include "editor/common/Texts.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace carom {

void TesterLog::add(const TesterGame& game)
{
    m_games.push_back(game);
    m_unsaved = true;
}

QString TesterLog::notice()
{
    return tr(
        "This is a test. It records your moves and ratings,\nand nothing leaves this computer unless you send it.");
}

void TesterLog::addQuestions(Menu& menu, const std::function<void()>& changed)
{
    if (m_games.empty())
        return;
    for (const auto& [label, member] : {std::pair{tr("How hard?"), &TesterGame::hardness},
                                        {tr("How much fun?"), &TesterGame::fun}}) {
        const auto step = [this, answer = member, changed](int by) {
            int& stars = m_games.back().*answer;
            stars = (stars + by + TesterGame::mostStars + 1) % (TesterGame::mostStars + 1);
            m_unsaved = true;
            changed();
        };
        menu.add({OverlayRow::Kind::Choice, label,
                  QString(m_games.back().*member, u'●').leftJustified(TesterGame::mostStars, u'○')},
                 {.choose = [step] { step(1); }, .step = step});
    }
}

void TesterLog::addSaveButton(Menu& menu, const std::function<void()>& changed)
{
    if (!m_games.empty())
        menu.addButton(
            tr("Save my games"),
            [this, changed] {
                save();
                changed();
            },
            m_unsaved ? QString() : tr("saved"));
}

bool TesterLog::mayLeave()
{
    if (!m_unsaved)
        return true;
    const auto answer = QMessageBox::question(
        &m_window, tr("Save my games"), tr("Save your games, to send them to the designer?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool TesterLog::save()
{
    bool accepted = false;
    const QString name =
        QInputDialog::getText(&m_window, tr("Save my games"), tr("Your name, if you like:"),
                              QLineEdit::Normal, m_name, &accepted);
    QFileDialog dialog(&m_window, tr("Save my games"), "games.runs", tr("Testers' games (*.runs)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("runs");
    if (!accepted || dialog.exec() != QDialog::Accepted)
        return false;
    m_name = name;
    const auto saved =
        writeRuns(m_games, name.toStdString()).and_then([&](const std::string& text) {
            return saveBytes(dialog.selectedFiles().value(0), text);
        });
    if (!saved)
        QMessageBox::warning(&m_window, tr("Save my games"), asRichText(translated(saved.error())));
    m_unsaved = m_unsaved && !saved;
    return saved.has_value();
}

} // namespace carom
