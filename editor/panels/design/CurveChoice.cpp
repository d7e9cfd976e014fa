#include "editor/panels/design/CurveChoice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace carom {

QSpinBox* makeRateField(const QString& name, const QString& title, int percent)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setToolTip(title);
    field->setRange(1, 99);
    field->setSuffix(QLocale().percent());
    field->setValue(percent);
    return field;
}

CurveChoice::CurveChoice(const QString& name, int first, int last, QWidget* parent)
    : QWidget(parent), m_shape(new QComboBox),
      m_first(makeRateField(name + ".first", tr("The first level's win rate"), first)),
      m_last(makeRateField(name + ".last", tr("The last level's win rate"), last))
{
    m_shape->setObjectName(name + ".shape");
    m_shape->setAccessibleName(tr("Shape of the curve"));
    m_shape->addItems({tr("Steady"), tr("Saw-tooth"), tr("A boss every fifth")});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_shape, m_first, new QLabel("→"), m_last})
        layout->addWidget(widget);
    connect(m_shape, &QComboBox::activated, this, &CurveChoice::chosen);
    for (const QSpinBox* field : {m_first, m_last})
        connect(field, &QSpinBox::valueChanged, this, &CurveChoice::chosen);
}

Curve CurveChoice::curve(int levels) const
{
    return curveOf(CurveShape(m_shape->currentIndex()), m_first->value() / 100.0,
                   m_last->value() / 100.0, levels);
}

} // namespace carom
