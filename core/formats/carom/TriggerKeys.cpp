#include "core/formats/carom/TriggerKeys.h"

#include "core/base/Text.h"

namespace carom {
namespace {

class TriggerReader {
public:
    TriggerReader(JsonReader& reader, const PaletteReader& palettes)
        : m_reader(reader), m_palettes(palettes)
    {
    }

    Trigger read(const JsonValue& object)
    {
        Trigger trigger;
        m_reader.required(object, "when");
        m_reader.required(object, "do");
        const auto addAction = [&](const JsonValue& value) {
            trigger.actions.push_back(readAction(value));
        };
        JsonReader::Fields fields{
            {"when", [&](const JsonValue& value) { trigger.when = readCondition(value); }},
            {"do",
             [&](const JsonValue& list) { m_reader.forEach(list, limits::actions, addAction); }}};
        m_reader.addFields(fields, triggerProperties(), trigger);
        m_reader.readObject(object, fields, trigger.unknownKeys);
        return trigger;
    }

private:
    TriggerCondition readCondition(const JsonValue& object)
    {
        TriggerCondition when;
        JsonReader::Fields fields =
            readTag(object, triggerEventProperty(), when.event, when.target);
        const Operands takes = operandsOf(when.event);
        if (takes.seconds || takes.count) {
            const auto& number =
                takes.seconds ? conditionSecondsProperty() : conditionCountProperty();
            m_reader.required(object, number.key.c_str());
            m_reader.addFields(fields, std::span(&number, 1), when);
        }
        m_reader.readObject(object, fields, when.unknownKeys);
        return when;
    }

    TriggerAction readAction(const JsonValue& object)
    {
        TriggerAction action;
        JsonReader::Fields fields =
            readTag(object, actionTypeProperty(), action.type, action.target);
        const Operands takes = operandsOf(action.type);
        if (takes.text) {
            m_reader.required(object, "text");
            fields.push_back(m_reader.stringField("text", action.text));
            m_reader.addFields(fields, std::span(&sayingSecondsProperty(), 1), action);
        }
        if (takes.setting) {
            m_reader.enter(m_reader.required(object, "key"),
                           [&](const JsonValue& key) { action.setting = &liveSetting(key); });
            m_reader.required(object, "value");
            fields.push_back({"key", [](const JsonValue&) {}});
            fields.push_back({"value", [&](const JsonValue& value) {
                                  action.value = m_reader.valueOf(value, *action.setting);
                              }});
        }
        m_reader.readObject(object, fields, action.unknownKeys);
        return action;
    }

    /// Reads which event or action it is, and returns the fields for that and for its target.
    template <typename Tag>
    JsonReader::Fields readTag(const JsonValue& object, const PropertyInfo& choices, Tag& tag,
                               TriggerTarget& target)
    {
        m_reader.enter(m_reader.required(object, choices.key.c_str()), [&](const JsonValue& value) {
            assignValue(tag, m_reader.valueOf(value, choices));
        });
        const Operands takes = operandsOf(tag);
        const auto keyField = [this](const char* name, char32_t& key) {
            return JsonReader::Field{
                name, [this, &key](const JsonValue& value) { key = m_palettes.readKey(value); }};
        };
        JsonReader::Fields fields;
        if (takes.group)
            fields.push_back(m_reader.stringField("group", target.group));
        if (takes.object)
            fields.push_back(m_reader.stringField("object", target.object));
        if (takes.brick)
            fields.push_back(keyField("brick", target.brick));
        if (takes.powerUp)
            fields.push_back(keyField("powerUp", target.powerUp));
        if (takes.needsTarget && !object.find(fields.back().key))
            m_reader.required(object, fields.front().key.c_str());
        fields.push_back({choices.key, [](const JsonValue&) {}});
        return fields;
    }

    const Setting& liveSetting(const JsonValue& value) const
    {
        const std::string key = m_reader.string(value);
        const Setting* row = findSetting(key);
        if (row && row->live)
            return *row;
        std::vector<std::string> keys;
        for (const Setting& known : settingsTable())
            keys.push_back(known.key);
        const auto meant = nearMiss(key, keys);
        m_reader.refuse(value, "bad-value",
                        {row     ? CAROM_TR("\"%1\" cannot change while a game runs")
                         : meant ? CAROM_TR("there is no setting \"%1\"; did you mean \"%2\"?")
                                 : CAROM_TR("there is no setting \"%1\""),
                         {excerpt(key), meant.value_or("")}});
    }

    JsonReader& m_reader;
    const PaletteReader& m_palettes;
};

template <typename Tag>
JsonOut taggedJson(const PropertyInfo& choices, Tag tag, const TriggerTarget& target)
{
    const Operands takes = operandsOf(tag);
    JsonOut json;
    json.add(choices.key, JsonOut::raw(choices.json(double(tag))));
    // One that still lacks its target gets an empty one, so that it reads back.
    bool lacking = takes.needsTarget && target == TriggerTarget();
    const auto add = [&](bool taken, const char* key, const std::string& name) {
        if (taken && (std::exchange(lacking, false) || !name.empty()))
            json.add(key, JsonOut::string(name));
    };
    const auto textOf = [](char32_t key) { return key == 0 ? std::string() : toUtf8(key); };
    add(takes.group, "group", target.group);
    add(takes.object, "object", target.object);
    add(takes.brick, "brick", textOf(target.brick));
    add(takes.powerUp, "powerUp", textOf(target.powerUp));
    return json;
}

JsonOut conditionJson(const TriggerCondition& when)
{
    JsonOut json = taggedJson(triggerEventProperty(), when.event, when.target);
    if (operandsOf(when.event).seconds)
        json.add("seconds", JsonOut::number(when.seconds));
    if (operandsOf(when.event).count)
        json.add("count", JsonOut::number(when.count));
    return json.addAll(when.unknownKeys);
}

JsonOut actionJson(const TriggerAction& action)
{
    JsonOut json = taggedJson(actionTypeProperty(), action.type, action.target);
    if (operandsOf(action.type).setting)
        json.add("key", JsonOut::string(action.setting->key))
            .add("value", JsonOut::raw(action.setting->json(action.value)));
    if (operandsOf(action.type).text)
        json.add("text", JsonOut::string(action.text))
            .add("seconds", JsonOut::number(action.seconds));
    return json.addAll(action.unknownKeys);
}

} // namespace

std::vector<Trigger> readTriggers(JsonReader& reader, const JsonValue& list,
                                  const PaletteReader& palettes)
{
    std::vector<Trigger> triggers;
    reader.forEach(list, limits::triggers, [&](const JsonValue& value) {
        triggers.push_back(TriggerReader(reader, palettes).read(value));
    });
    return triggers;
}

JsonOut triggersJson(std::span<const Trigger> triggers)
{
    JsonOut list = JsonOut::array();
    for (const Trigger& trigger : triggers) {
        JsonOut actions = JsonOut::array();
        for (const TriggerAction& action : trigger.actions)
            actions.append(actionJson(action));
        JsonOut json;
        json.add("when", conditionJson(trigger.when)).add("do", std::move(actions));
        for (const Property<Trigger>& property : triggerProperties()) {
            if (property.get(trigger) != property.defaultValue)
                json.add(property.key, JsonOut::raw(property.json(property.get(trigger))));
        }
        list.append(json.addAll(trigger.unknownKeys));
    }
    return list;
}

} // namespace carom
