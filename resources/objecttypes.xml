<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
  <objecttype name="lane" color="#ff4040">
    <property name="enemy" type="string" propertytype="enemies" default="" />
    <property name="count" type="int" default="1" />
    <property name="wave" type="int" default="0" />
    <property name="weight" type="int" default="1" />
  </objecttype>
  <objecttype name="slots" color="#2bb8ff">
    <property name="buff" type="string" propertytype="buffs" default="" />
  </objecttype>
  <objecttype name="zone" color="#b6f05a">
    <property name="buff" type="string" propertytype="buffs" default="" />
  </objecttype>
  <objecttype name="wall" color="#ffffff" />
  <objecttype name="start" color="#86e08a">
    <property name="if" type="string" default="" />
  </objecttype>
  <objecttype name="door" color="#ffd25e">
    <property name="area" type="string" propertytype="areas" default="" />
    <property name="start" type="string" default="" />
    <property name="needs" type="string" propertytype="items" default="" />
    <property name="if" type="string" default="" />
  </objecttype>
  <objecttype name="npc" color="#7cc4ff">
    <property name="dialogue" type="string" propertytype="dialogues" default="" />
    <property name="if" type="string" default="" />
  </objecttype>
  <objecttype name="shop" color="#ff9f43">
    <property name="shop" type="string" propertytype="shops" default="" />
    <property name="if" type="string" default="" />
  </objecttype>
  <objecttype name="inn" color="#d69cff">
    <property name="inn" type="string" propertytype="inns" default="" />
    <property name="if" type="string" default="" />
  </objecttype>
  <objecttype name="chest" color="#c8873c">
    <property name="item" type="string" propertytype="items" default="" />
    <property name="count" type="int" default="1" />
    <property name="gold" type="int" default="0" />
    <property name="if" type="string" default="" />
  </objecttype>
  <objecttype name="encounter" color="#ff8a7d">
    <property name="encounter" type="string" propertytype="encounters" default="" />
    <property name="if" type="string" default="" />
  </objecttype>
  <objecttype name="trigger" color="#4fe3d0">
    <property name="dialogue" type="string" propertytype="dialogues" default="" />
    <property name="once" type="bool" default="false" />
    <property name="if" type="string" default="" />
  </objecttype>
</objecttypes>
