<!-- With no bindings the window manager holds back no click, so none is overtaken by a key. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
</openbox_config>
