#pragma once

#include "core/level/BrickGroup.h"

#include <QWidget>

class QVBoxLayout;

namespace carom {

class Document;
struct Pack;
struct PropertyBinding;

/// Edits the selected groups, or the open one. Its widgets are named like `group.spin`.
class GroupPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroupPanel(Document& document, QWidget* parent = nullptr);

signals:
    /// By its action's name.
    void commandWanted(const QString& name);

private:
    QWidget* idRow();
    QWidget* commandRow(const QString& text, const QString& name);
    void addSizeRows(QVBoxLayout& rows);
    void addCellRows(QVBoxLayout& rows);
    QWidget* pathRows();

    std::vector<int> indexes() const;
    /// The last of them, or a plain one.
    const BrickGroup& shown() const;
    Result<void> change(Pack& pack, const std::function<void(BrickGroup&)>& edit) const;
    PropertyBinding bind(PropertyInfo info, const std::function<double(const BrickGroup&)>& get,
                         const std::function<void(BrickGroup&, double)>& set) const;

    Document& m_document;
};

} // namespace carom
