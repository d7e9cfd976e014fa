#include "editor/exchange/TokenTable.h"

#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QHeaderView>
#include <QSpinBox>
#include <QToolButton>

namespace carom {
namespace {

constexpr QSize swatch(40, 18);

} // namespace

TokenTable::TokenTable(QWidget* parent) : QTableWidget(0, IndestructibleColumn + 1, parent)
{
    setObjectName("import.tokens");
    setAccessibleName(tr("Tokens"));
    setHorizontalHeaderLabels({tr("Token"), tr("Count"), tr("Is a brick"), tr("Colour"), tr("Hits"),
                               tr("Indestructible")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(TokenColumn, QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::NoFocus);
}

void TokenTable::showTokensOf(Imported& imported)
{
    m_imported = &imported;
    // Rows that stay keep their widgets, and with them the focus.
    const int before = rowCount();
    setRowCount(int(imported.tokens.size()));
    for (int row = before; row < rowCount(); ++row)
        addRow(row);
    followChoices();
}

void TokenTable::addRow(int row)
{
    auto* isBrick = new QCheckBox;
    auto* color = new QToolButton;
    auto* hits = new QSpinBox;
    auto* indestructible = new QCheckBox;
    color->setIconSize(swatch);
    color->setAutoRaise(true);
    color->setFocusPolicy(Qt::StrongFocus);
    hits->setRange(1, 999);
    indestructible->setStyleSheet("margin-left: 12px");
    setItem(row, TokenColumn, new QTableWidgetItem);
    setItem(row, CountColumn, new QTableWidgetItem);
    int column = BrickColumn;
    for (QWidget* widget : std::initializer_list<QWidget*>{isBrick, color, hits, indestructible})
        setCellWidget(row, column++, widget);

    connect(isBrick, &QCheckBox::clicked, this, [this, row](bool on) {
        emit emptinessChosen(std::string(m_imported->tokens[row].text), !on);
    });
    connect(color, &QToolButton::clicked, this, [this, row] { chooseColor(row); });
    connect(hits, &QSpinBox::valueChanged, this, [this, row](int value) {
        choicesAt(row).hits = value;
        followChoices();
    });
    connect(indestructible, &QCheckBox::clicked, this, [this, row](bool on) {
        choicesAt(row).indestructible = on;
        followChoices();
    });
}

BrickKind* TokenTable::kindAt(int row) const
{
    const Tile tile = m_imported->tokens[row].tile;
    return tile == noTile ? nullptr : &m_imported->pack.bricks[tile - 1];
}

void TokenTable::followChoices()
{
    for (int row = 0; row < rowCount(); ++row) {
        if (BrickKind* kind = kindAt(row)) {
            kind->color = choicesAt(row).color.value_or(kind->color);
            kind->hits = choicesAt(row).hits.value_or(kind->hits);
            kind->indestructible = choicesAt(row).indestructible.value_or(kind->indestructible);
        }
    }
    for (int row = 0; row < rowCount(); ++row)
        showRow(row);
    emit kindChanged();
}

template <typename Widget>
Widget& TokenTable::prepared(int row, Column column, bool enabled) const
{
    QWidget& widget = *cellWidget(row, column);
    widget.setAccessibleName(horizontalHeaderItem(column)->text() + ": " +
                             item(row, TokenColumn)->text());
    widget.setEnabled(enabled);
    return static_cast<Widget&>(widget);
}

void TokenTable::showRow(int row)
{
    const TokenUse& token = m_imported->tokens[row];
    const BrickKind* kind = kindAt(row);
    item(row, TokenColumn)->setText(QString::fromStdString(token.text));
    item(row, TokenColumn)->setToolTip(asRichText(QString::fromStdString(token.text)));
    item(row, CountColumn)->setText(locale().toString(qlonglong(token.count)));
    prepared<QCheckBox>(row, BrickColumn, true).setChecked(!token.empty);
    auto& color = prepared<QToolButton>(row, ColorColumn, kind != nullptr);
    color.setIcon(kind ? QPixmap::fromImage(brickPicture(m_imported->pack, token.tile,
                                                         swatch * devicePixelRatio()))
                       : QIcon());
    color.setText(kind ? QString() : tr("empty"));
    prepared<QCheckBox>(row, IndestructibleColumn, kind != nullptr)
        .setChecked(kind && kind->indestructible);
    auto& hits = prepared<QSpinBox>(row, HitsColumn, kind && !kind->indestructible);
    const QSignalBlocker blocker(hits);
    // Setting the same again would move the cursor of one who is typing.
    if (const int wanted = kind ? kind->hits : 1; wanted != hits.value())
        hits.setValue(wanted);
}

void TokenTable::chooseColor(int row)
{
    const QColor color = QColorDialog::getColor(QColor(kindAt(row)->color.rgb), this);
    if (!color.isValid())
        return;
    choicesAt(row).color = Color{color.rgb() & RGB_MASK};
    followChoices();
}

} // namespace carom
