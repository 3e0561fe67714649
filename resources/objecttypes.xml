<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
  <objecttype name="lane" color="#ff4040">
    <property name="enemy" type="string" propertytype="enemies" default="" />
    <property name="count" type="int" default="1" />
    <property name="wave" type="int" default="0" />
  </objecttype>
  <objecttype name="slots" color="#2bb8ff" />
  <objecttype name="wall" color="#ffffff" />
</objecttypes>
