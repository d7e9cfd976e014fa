#include "editor/common/Texts.h"
#include "editor/common/ShippedNames.h"

#include <QCoreApplication>

namespace carom {

QString translated(const char* text)
{
    return QCoreApplication::translate("carom", text);
}

QString translated(const Message& message)
{
    return QString::fromStdString(message.filled(translated(message.pattern).toStdString()));
}

QString translated(const Problem& problem)
{
    return QString::fromStdString(problem.place(translated("level %1").toStdString())) +
           translated(problem.message);
}

QString briefly(Problem problem)
{
    problem.file.erase(0, problem.file.find_last_of('/', problem.file.size() - 2) + 1);
    const QString text = translated(problem);
    return problem.file.empty() && (problem.level > 0 || problem.key.empty())
               ? text.left(1).toUpper() + text.mid(1)
               : text;
}

QString levelTitle(const Pack& pack, int level)
{
    const std::string& name = pack.levels[level].name;
    return name.empty() ? translated(CAROM_TR("Level %1")).arg(level + 1) : displayName(pack, name);
}

QString asRichText(const QString& plain)
{
    return "<qt>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString nameOf(const PowerUp& powerUp)
{
    return powerUp.name.empty() ? translated(effectInfo(powerUp.effect).name.label)
                                : QString::fromStdString(powerUp.name);
}

QString objectTitle(const Level& level, int object)
{
    const FieldObject& named = level.objects[object];
    if (!named.id.empty())
        return QString::fromStdString(named.id);
    return translated(objectTypeProperty().choices[size_t(named.type)].label) + ' ' +
           QString::number(object);
}

} // namespace carom
