#include "editor/theme/Theme.h"

#include "editor/theme/FlatStyle.h"

#include <QApplication>
#include <QToolTip>

namespace carom {
namespace {

struct Shade {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr Shade shades[] = {
    {QPalette::Window, 0x1e2330, 0xf1f3f7},
    {QPalette::WindowText, 0xdfe4ee, 0x1f2533},
    {QPalette::Base, 0x161a25, 0xffffff},
    {QPalette::AlternateBase, 0x262c3c, 0xe5e9f0},
    {QPalette::Text, 0xdfe4ee, 0x1f2533},
    {QPalette::PlaceholderText, 0x929cb2, 0x5d677c},
    {QPalette::Button, 0x2e3547, 0xfcfdfe},
    {QPalette::ButtonText, 0xdfe4ee, 0x1f2533},
    {QPalette::BrightText, 0xffb454, 0x9c4a00},
    {QPalette::Highlight, 0x2f6fe4, 0x2563d9},
    {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::Link, 0x74adff, 0x1d56c4},
    {QPalette::LinkVisited, 0xb79cff, 0x6b3fc9},
    {QPalette::ToolTipBase, 0x323a4e, 0xffffff},
    {QPalette::ToolTipText, 0xeef1f7, 0x1f2533},
    {QPalette::Light, 0x4a546d, 0xffffff},
    {QPalette::Midlight, 0x333b4f, 0xdde2eb},
    {QPalette::Mid, 0x3c455b, 0xc3cad8},
    {QPalette::Dark, 0x12151e, 0xa3acbe},
    {QPalette::Shadow, 0x090b11, 0x6d778c},
};

constexpr Shade disabledShades[] = {
    {QPalette::WindowText, 0x636d83, 0x9ba3b4}, {QPalette::Text, 0x636d83, 0x9ba3b4},
    {QPalette::ButtonText, 0x636d83, 0x9ba3b4}, {QPalette::Link, 0x636d83, 0x9ba3b4},
    {QPalette::Base, 0x1b202c, 0xf1f3f7},       {QPalette::Button, 0x242a39, 0xeceff4},
    {QPalette::Highlight, 0x49536b, 0xb4bccb},
};

QPalette paletteOf(Theme theme)
{
    const auto colorOf = [&](const Shade& shade) {
        return QColor(theme == Theme::Dark ? shade.dark : shade.light);
    };
    QPalette palette;
    for (const Shade& shade : shades)
        palette.setColor(shade.role, colorOf(shade));
    for (const Shade& shade : disabledShades)
        palette.setColor(QPalette::Disabled, shade.role, colorOf(shade));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteOf(theme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace carom
