#pragma once

#include "editor/art/OverlayPanel.h"

#include <functional>

namespace carom {

/// A panel whose items do something.
struct Menu {
    struct Actions {
        std::function<void()> choose;      ///< Enter, Space, a click or a tap.
        std::function<void(int)> step;     ///< Left is -1 and Right is 1.
        std::function<void(double)> slide; ///< From 0 to 1.
    };

    OverlayPanel panel;
    std::vector<Actions> actions; ///< One for each item.
    std::function<void()> back;   ///< Esc.
    /// Page Up, Page Down, the wheel, and Left and Right on an item that has no use for them.
    std::function<void(int)> turnPage;

    void add(OverlayRow item, Actions does = {})
    {
        panel.items.push_back(std::move(item));
        actions.push_back(std::move(does));
    }
    void addButton(const QString& label, std::function<void()> choose, const QString& value = {})
    {
        add({.label = label, .value = value}, {.choose = std::move(choose)});
    }
    bool isUsable(int item) const
    {
        return item >= 0 && item < std::ssize(actions) &&
               (actions[item].choose || actions[item].step);
    }
};

} // namespace carom
