#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace carom {

/// A combo box that shrinks with its panel and leaves the wheel to it.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
    }

    /// `none` is what shows for an `index` of -1.
    void showChoice(int index, const QString& none)
    {
        setPlaceholderText(none);
        setCurrentIndex(index);
    }

    /// Leaves the list alone if it has those texts already.
    void showChoices(const QStringList& texts, int index)
    {
        bool same = count() == texts.size();
        for (int item = 0; same && item < count(); ++item)
            same = itemText(item) == texts[item];
        if (!same) {
            clear();
            addItems(texts);
        }
        setCurrentIndex(index);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace carom
