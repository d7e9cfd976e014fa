#include "editor/fields/PropertyRow.h"

#include "editor/common/Texts.h"
#include "editor/fields/NumberField.h"
#include "editor/fields/ValueSlider.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/ChoiceBox.h"
#include "editor/widgets/ScopeMarker.h"

#include <QCheckBox>
#include <QToolButton>

namespace carom {

PropertyRow::PropertyRow(Document& document, PropertyBinding binding, QWidget* parent)
    : FormRow(binding.info.type == ValueType::Flag ? QString() : translated(binding.info.label),
              translated(binding.info.help), parent),
      m_document(document), m_binding(std::move(binding))
{
    if (m_binding.level)
        addOverrideMarker();
    const ValueType type = m_binding.info.type;
    QWidget* editor = type == ValueType::Flag     ? addFlag()
                      : type == ValueType::Choice ? addChoice()
                                                  : addNumber();
    editor->setObjectName(m_binding.objectName());
    editor->setAccessibleName(m_binding.title());
    editor->setAccessibleDescription(translated(m_binding.info.help));
    if (m_binding.resettable)
        addReset();

    connect(&document, &Document::changed, this, &PropertyRow::refresh);
    // What was half typed for one level, kind or object must not end up in another.
    connect(&document, &Document::currentChanged, this, &PropertyRow::reload);
    reload();
}

void PropertyRow::addOverrideMarker()
{
    m_marker = new ScopeMarker;
    m_marker->setObjectName(m_binding.objectName() + ".override");
    m_marker->setAccessibleName(tr("Override %1").arg(m_binding.title()));
    connect(m_marker, &QAbstractButton::clicked, this, [this](bool own) {
        m_document.edit((own ? tr("Override %1") : tr("Stop Overriding %1")).arg(m_binding.title()),
                        [&](Pack& pack) { m_binding.level->set(pack, own); });
    });
    setMarker(m_marker);
}

QWidget* PropertyRow::addNumber()
{
    auto* slider = new ValueSlider(m_document, m_binding);
    auto* field = new NumberField(m_binding.info);
    // A field commits as its window closes, when the document may have gone already.
    connect(field, &NumberField::valueChanged, &m_document,
            [this](double value) { change(value); });
    m_show = [=](double value, bool mixed) {
        slider->showValue(value, mixed);
        if (mixed)
            field->showMixed(value);
        else
            field->showValue(value);
    };
    addEditor(slider);
    addEditor(field, 0);
    return field;
}

QWidget* PropertyRow::addChoice()
{
    auto* box = new ChoiceBox;
    box->setPlaceholderText(mixedText());
    for (const Choice& choice : m_binding.info.choices)
        box->addItem(translated(choice.label));
    connect(box, &QComboBox::currentIndexChanged, this, &PropertyRow::change);
    m_show = [box](double value, bool mixed) {
        const QSignalBlocker blocker(box);
        box->setCurrentIndex(mixed ? -1 : int(value));
    };
    addEditor(box);
    return box;
}

QWidget* PropertyRow::addFlag()
{
    auto* box = new QCheckBox(translated(m_binding.info.label));
    box->setMinimumHeight(box->sizeHint().height() + 2);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    const auto changed = &QCheckBox::checkStateChanged;
#else
    const auto changed = &QCheckBox::stateChanged;
#endif
    connect(box, changed, this, [this](int state) { change(state == Qt::Checked ? 1 : 0); });
    m_show = [box](double value, bool mixed) {
        const QSignalBlocker blocker(box);
        box->setTristate(mixed);
        box->setCheckState(mixed ? Qt::PartiallyChecked : value != 0 ? Qt::Checked : Qt::Unchecked);
    };
    addEditor(box);
    return box;
}

void PropertyRow::addReset()
{
    auto* button = new QToolButton;
    const QString name = tr("Reset %1").arg(m_binding.title());
    button->setObjectName(m_binding.objectName() + ".reset");
    button->setAccessibleName(name);
    button->setIcon(icon("reset"));
    button->setIconSize({13, 13});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this, name] {
        m_document.edit(name, [&](Pack& pack) -> Result<void> {
            if (!m_binding.reset)
                return m_binding.set(pack, m_binding.info.defaultValue);
            m_binding.reset(pack);
            return {};
        });
    });
    setButton(button);
    m_reset = button;
}

void PropertyRow::change(double value)
{
    if (value == m_value && !m_mixed)
        return;
    const bool stepped =
        m_binding.info.type == ValueType::Number || m_binding.info.type == ValueType::Integer;
    m_document.edit(changeName(m_binding.title()),
                    [&](Pack& pack) { return m_binding.set(pack, value); },
                    {.mergeKey = stepped ? m_binding.objectName() : QString()});
    if (m_value != value || m_mixed)
        reload(); // The edit was refused.
}

void PropertyRow::refresh()
{
    if (m_binding.get() != m_value || m_binding.overridden() != m_overridden ||
        m_binding.mixed() != m_mixed)
        reload();
}

void PropertyRow::reload()
{
    m_value = m_binding.get();
    m_overridden = m_binding.overridden();
    m_mixed = m_binding.mixed();
    m_show(m_value, m_mixed);
    markMixed(m_mixed);
    highlightLabel(m_overridden);
    if (m_marker)
        m_marker->setChecked(m_overridden);
    if (m_reset) {
        m_reset->setVisible(m_overridden || m_mixed || m_value != m_binding.info.defaultValue);
        m_reset->setToolTip(m_overridden ? tr("Reset to the pack's value")
                                         : tr("Reset to the default"));
    }
}

} // namespace carom
