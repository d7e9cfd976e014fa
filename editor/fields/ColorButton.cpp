#include "editor/fields/ColorButton.h"

#include "core/base/Text.h"
#include "editor/document/Document.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QColorDialog>
#include <QPainter>

namespace carom {

Result<Color> typedColor(const std::string& typed)
{
    if (const auto color = Color::parse(typed.starts_with('#') ? typed : '#' + typed))
        return *color;
    return failure("bad-value",
                   {CAROM_TR("\"%1\" is not a colour such as #e5484d"), {excerpt(typed)}});
}

ColorButton::ColorButton(Document& document, TextBinding binding, QWidget* parent)
    : QAbstractButton(parent), m_document(document), m_binding(std::move(binding))
{
    setObjectName(m_binding.objectName + ".button");
    setToolTip(tr("Choose a colour"));
    setAccessibleName(toolTip());
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, &ColorButton::openDialog);
    connect(&document, &Document::changed, this, &ColorButton::refresh);
    connect(&document, &Document::brushChanged, this, &ColorButton::refresh);
    refresh();
}

void ColorButton::refresh()
{
    const QColor color(Color::parse(m_binding.get()).value_or(Color()).rgb);
    if (std::exchange(m_color, color) != color)
        update();
}

void ColorButton::openDialog()
{
    auto* dialog = new QColorDialog(m_color, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::currentColorChanged, &m_document, [this](const QColor& color) {
        m_document.edit(m_binding.undoName, [&](Pack& pack) {
            return m_binding.set(pack, color.name().toStdString());
        });
    });
    connect(dialog, &QDialog::accepted, &m_document, &Document::endGesture);
    connect(dialog, &QDialog::rejected, &m_document, &Document::cancelGesture);
    m_document.beginGesture();
    dialog->open();
}

void ColorButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, rect(), palette(), underMouse() || hasFocus());
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.drawRoundedRect(rect().adjusted(3, 3, -3, -3), 3, 3);
}

} // namespace carom
