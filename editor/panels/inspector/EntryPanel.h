#pragma once

#include "editor/fields/PropertyBinding.h"

#include <QWidget>

namespace carom {

class Document;
class ScrollingForm;
class Section;

/// What the panels of a brick kind and of a power-up share. `Entry` is one of those two, and the
/// one that is edited is the document's brush.
template <typename Entry>
class EntryPanel : public QWidget {
protected:
    /// Widgets' names start with `prefix`. `hint` is shown while the palette is empty.
    EntryPanel(Document& document, std::string prefix, const QString& hint, QWidget* parent);

    Document& document() const { return m_document; }
    ScrollingForm& form() const { return *m_form; }
    /// A blank one if the palette is empty.
    const Entry& entry() const;
    Result<void> changeEntry(Pack& pack, const std::function<void(Entry&)>& change) const;

    PropertyBinding bind(PropertyInfo info, const QString& owner,
                         const std::function<double(const Entry&)>& get,
                         const std::function<void(Entry&, double)>& set) const;
    /// A section that starts with the name, key and colour.
    Section& addMainSection(const QString& title);
    void addCustomSection();

private:
    Document& m_document;
    std::string m_prefix;
    ScrollingForm* m_form;
};

extern template class EntryPanel<BrickKind>;
extern template class EntryPanel<PowerUp>;

} // namespace carom
