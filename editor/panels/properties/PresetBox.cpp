#include "editor/panels/properties/PresetBox.h"

#include "core/edits/Presets.h"
#include "editor/common/Texts.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PropertyBinding.h"
#include "editor/panels/properties/ScopeSwitch.h"
#include "editor/panels/properties/SelectedLevels.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/ChoiceBox.h"

#include <QAction>
#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QToolButton>

namespace carom {

PresetBox::PresetBox(Document& document, const ScopeSwitch& scope)
    : m_document(document), m_scope(scope), m_choices(new ChoiceBox), m_warning(new QLabel(this))
{
    m_choices->setObjectName("preset");
    m_choices->setAccessibleName(tr("Preset"));
    m_choices->setPlaceholderText(tr("Custom"));
    m_warning->setObjectName("preset.warning");
    m_warning->setTextFormat(Qt::PlainText);
    m_warning->setWordWrap(true);
    // A long file name must not widen the dock.
    m_warning->setMinimumWidth(1);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_choices, 1);
    addCommand("preset.save", "save", tr("&Save Preset…"),
               tr("Keep this level's gravity, speeds and bounce rules as a preset of your own"),
               &PresetBox::save);
    m_remove = addCommand("preset.delete", "remove", tr("Dele&te Preset…"),
                          tr("Delete the preset of your own that this level plays by"),
                          &PresetBox::remove);

    reload();
    follow(document, *this, [this] {
        if (m_mode == m_document.mode())
            refresh();
        else
            reload();
    });
    connect(m_choices, &QComboBox::currentIndexChanged, &document,
            [this](int index) { apply(index); });
}

QWidget* PresetBox::warning() const
{
    return m_warning;
}

QAction* PresetBox::addCommand(const char* name, const char* iconName, const QString& text,
                               const QString& help, void (PresetBox::*run)())
{
    auto* action = new QAction(icon(iconName), text, this);
    action->setObjectName(name);
    action->setToolTip(help);
    action->setStatusTip(help);
    connect(action, &QAction::triggered, this, run);
    addAction(action);

    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    layout()->addWidget(button);
    return action;
}

void PresetBox::reload(const Result<void>& changed)
{
    m_folder = PresetFolder();
    m_mode = m_document.mode();
    const QSignalBlocker blocker(m_choices);
    m_choices->clear();
    m_items.clear();
    const auto add = [this](const QString& name, const QString& help, Item item) {
        m_choices->addItem(name);
        m_choices->setItemData(m_choices->count() - 1, asRichText(help), Qt::ToolTipRole);
        m_items.push_back(std::move(item));
    };
    for (const PresetFolder::Entry& entry : m_folder.entries()) {
        if (entry.preset.mode == m_mode)
            add(QString::fromStdString(entry.preset.name), tr("A preset of your own."),
                {entry.preset.values, &entry});
    }
    if (!m_items.empty()) {
        m_choices->insertSeparator(m_choices->count());
        m_items.emplace_back();
    }
    for (const Preset& preset : presets(m_mode))
        add(translated(preset.name), translated(preset.help), {preset.values});
    m_choices->setCurrentIndex(-1);
    refresh();

    QStringList details;
    for (const Problem& problem : m_folder.warnings())
        details << translated(problem);
    if (!changed) {
        m_warning->setText(
            tr("The presets are as they were: %1.").arg(translated(changed.error())));
    } else if (!details.isEmpty()) {
        Problem first = m_folder.warnings().front();
        first.file = QFileInfo(QString::fromStdString(first.file)).fileName().toStdString();
        m_warning->setText(tr("%Ln damaged presets are left out.", nullptr, int(details.size())) +
                           '\n' + translated(first));
    }
    m_warning->setToolTip(details.isEmpty() ? QString() : asRichText(details.join('\n')));
    m_warning->setHidden(changed && details.isEmpty());
}

void PresetBox::refresh()
{
    const auto valuesOf = [this](const Level& level) {
        return presetValuesOf(m_document.pack(), level, m_mode);
    };
    const bool mixed = selectedDiffer(m_document, valuesOf);
    const SettingValues values = valuesOf(m_document.level());
    // Of two presets with the same values, the one that was chosen stays.
    int index = m_choices->currentIndex();
    if (index < 0 || m_items[index].values != values)
        index = int(std::ranges::find(m_items, values, &Item::values) - m_items.begin());
    if (mixed || index == std::ssize(m_items))
        index = -1;
    const QSignalBlocker blocker(m_choices);
    m_choices->showChoice(index, mixed ? mixedText() : tr("Custom"));
    m_remove->setEnabled(index >= 0 && m_items[index].own);
}

void PresetBox::apply(int index)
{
    if (index < 0)
        return;
    const Preset preset{.values = m_items[index].values};
    m_document.edit(tr("Apply Preset %1").arg(m_choices->itemText(index)), [&](Pack& pack) {
        for (const int level : m_document.selectedLevels())
            applyPreset(pack, level, preset, m_scope.scope());
    });
    refresh();
}

void PresetBox::save()
{
    const QString name =
        QInputDialog::getText(this, tr("Save Preset"), tr("&Name of the preset:")).simplified();
    if (name.isEmpty())
        return;
    const OwnPreset preset{name.toStdString(), m_mode,
                           presetValuesOf(m_document.pack(), m_document.level(), m_mode)};
    const PresetFolder folder; // Another window may have added to it.
    if (folder.find(preset.name, m_mode) &&
        !confirm(tr("Save Preset"), tr("There is a preset “%1” already. Replace it?").arg(name)))
        return;
    reload(folder.save(preset));
    if (const int index = m_choices->findText(name); index >= 0) {
        const QSignalBlocker blocker(m_choices);
        m_choices->setCurrentIndex(index);
        refresh();
    }
}

void PresetBox::remove()
{
    const PresetFolder::Entry entry = *m_items[m_choices->currentIndex()].own;
    if (confirm(tr("Delete Preset"), tr("Delete the preset “%1”? Levels keep their settings.")
                                         .arg(m_choices->currentText())))
        reload(PresetFolder::remove(entry));
}

bool PresetBox::confirm(const QString& title, const QString& question)
{
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::Cancel,
                    this);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace carom
