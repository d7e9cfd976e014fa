#include "editor/panels/playtest/PlayersDialog.h"

#include "core/report/LabPlots.h"
#include "editor/common/Texts.h"
#include "editor/fields/NumberField.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

PlayersDialog::PlayersDialog(const Lab::Options& options, QWidget* parent)
    : QDialog(parent), m_options(options)
{
    setWindowTitle(tr("Simulated Players"));
    auto* grid = new QGridLayout(this);
    const auto addField = [&](const PropertyInfo& info, int row, int column, auto get, auto set) {
        auto* field = new NumberField(info);
        field->setToolTip(translated(info.help));
        field->setAccessibleName(translated(info.label));
        field->showValue(get());
        connect(field, &NumberField::valueChanged, this, set);
        connect(this, &PlayersDialog::restored, field, [field, get] { field->showValue(get()); });
        grid->addWidget(field, row, column);
        if (column == 1)
            grid->addWidget(new QLabel(translated(info.label)), row, 0);
        return field;
    };
    int row = 0;
    for (int player = 0; player < Lab::standardCount; ++player) {
        const QString name = translated(standardSkills()[player].name.label);
        grid->addWidget(new QLabel(name), row = 0, player + 1, Qt::AlignHCenter);
        Skill& skill = m_options.skills[player];
        for (const Property<Skill>& property : skillProperties()) {
            addField(
                property, ++row, player + 1, [&] { return property.get(skill); },
                [&](double value) { property.set(skill, value); })
                ->setAccessibleDescription(name);
        }
    }
    const PropertyInfo games{.key = "games",
                             .label = CAROM_TR("Games each"),
                             .help =
                                 CAROM_TR("More games give a narrower interval, and take longer."),
                             .type = ValueType::Integer,
                             .range = {10, 100'000},
                             .usualRange = {100, 5000}};
    addField(
        games, ++row, 1, [this] { return m_options.games; },
        [this](double value) { m_options.games = int(value); });

    auto* caveat = new QLabel(LabPlots::caveat());
    caveat->setWordWrap(true);
    caveat->setForegroundRole(QPalette::PlaceholderText);
    grid->addWidget(caveat, ++row, 0, 1, -1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Ok |
                                         QDialogButtonBox::Cancel);
    grid->addWidget(buttons, ++row, 0, 1, -1);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] {
                m_options = Lab::Options::standard();
                emit restored();
            });
}

} // namespace carom
