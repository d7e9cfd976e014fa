#include "editor/panels/testers/FitDialog.h"

#include "core/edits/PackEdits.h"
#include "core/lab/testers/TesterReport.h"
#include "core/report/LabPlots.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QProgressBar>
#include <QPushButton>

namespace carom {

FitDialog::FitDialog(Document& document, std::shared_ptr<const std::vector<TesterGame>> games,
                     QWidget* parent)
    : QDialog(parent), m_document(document),
      m_text(new QLabel(tr("Simulated players of many skills are playing the same levels…"))),
      m_progress(new QProgressBar), m_name(new QLineEdit(tr("Testers")))
{
    setWindowTitle(tr("Fit a Player"));
    m_text->setObjectName("fit.text");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setMinimumSize(fontMetrics().averageCharWidth() * 70, fontMetrics().lineSpacing() * 14);
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Progress"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("Save in the Pack"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("fit.save");
    auto* form = new QFormLayout(this);
    form->addRow(m_text);
    form->addRow(m_progress);
    form->addRow(tr("&Name"), m_name);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &FitDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &FitDialog::offerSaving);
    offerSaving();

    m_worker.start([this, all = std::move(games)](const Worker::Link& link) {
        const Effort effort{.stop = link.stop};
        link.post([this, fitted = fitPlayer(soundOnes(*all, objectionsTo(*all, effort)), 1,
                                            effort)] { showFitted(fitted); });
    });
}

void FitDialog::accept()
{
    if (m_document.edit(tr("Save Player"), [this](Pack& pack) {
            return savePlayer(pack, {m_name->text().simplified().toStdString(), *m_skill});
        }))
        QDialog::accept();
}

void FitDialog::showFitted(const Result<Fitted>& fitted)
{
    m_progress->hide();
    if (!fitted) {
        m_text->setText(briefly(fitted.error()) + '.');
        return;
    }
    m_skill = fitted->skill;
    const auto number = [](double value) { return QLocale().toString(value, 'g', 3); };
    QStringList lines{
        tr("Fitted to %L1 returns of the ball in %Ln game(s):", nullptr, fitted->games)
            .arg(fitted->returns)};
    for (const Property<Skill>& property : skillProperties())
        lines << "    " + tr("%1: %2 (the casual player has %3)")
                              .arg(translated(property.label), number(property.get(*m_skill)),
                                   number(property.get(casualSkill)));
    lines << QString();
    if (const auto& check = fitted->heldOut) {
        lines
            << tr("Fitted without %Ln of the games, it predicts that %1 of those are won, with %2 lives lost in each. In truth it was %3, and %4.",
                  nullptr, check->games)
                   .arg(LabPlots::percentText(check->predictedWinRate),
                        number(check->predictedLivesLost), LabPlots::percentText(check->winRate),
                        number(check->livesLost));
    } else {
        lines << tr("With fewer than five games, it cannot be checked against any.");
    }
    lines << QString() << tr("The fit has been tried only on the games of simulated players.");
    m_text->setText(lines.join('\n'));
    offerSaving();
}

void FitDialog::offerSaving()
{
    const auto usable = checkPlayerName(m_name->text().simplified().toStdString());
    m_save->setEnabled(m_skill && usable);
    m_save->setToolTip(usable ? QString() : briefly(usable.error()));
}

} // namespace carom
